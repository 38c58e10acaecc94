package dev.ringside.internal.recording;

import dev.ringside.source.Source;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that an engine saw of one compilation. It is immutable, and crosses to another JVM whole.
 *
 * @param deletedResources the fixture's resources that a processor deleted from the class output
 * @param phases the time in each phase that was reached, by the phase's name
 * @param refusals null without a wrapped environment
 * @param halt null if the compilation ran to its end
 */
public record Recording(
    String engine,
    int release,
    boolean succeeded,
    List<RecordedProcessor> processors,
    List<RecordedRound> rounds,
    List<RecordedCall> calls,
    List<RecordedMessage> messages,
    List<RecordedFile> files,
    List<Source> classFiles,
    Set<String> deletedResources,
    Map<String, Duration> phases,
    String output,
    @Nullable List<RecordedRefusal> refusals,
    @Nullable Halt halt)
    implements Serializable {

  public Recording {
    processors = List.copyOf(processors);
    rounds = List.copyOf(rounds);
    calls = List.copyOf(calls);
    messages = List.copyOf(messages);
    files = List.copyOf(files);
    classFiles = List.copyOf(classFiles);
    deletedResources = Set.copyOf(deletedResources);
    phases = Map.copyOf(phases);
    refusals = refusals == null ? null : List.copyOf(refusals);
  }

  /** For a compilation whose JVM ended, and took all that it had seen with it. */
  public static Recording lost(String engine, int release, String why) {
    return new Recording(
        engine,
        release,
        false,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Set.of(),
        Map.of(),
        "",
        null,
        new Halt.EngineCrash(why, null));
  }
}
