package dev.ringside.internal.recording;

import dev.ringside.source.Source;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * All that an engine saw of one compilation. It is immutable, and crosses to another JVM whole.
 *
 * @param overwritten what processors wrote, and others then changed or deleted; not in {@code
 *     files}
 * @param classes known only under a tool that compiles in parts
 * @param deletedResources the fixture's resources that a processor deleted from the class output
 * @param phases the time in each phase that was reached, by the phase's name
 * @param refusals null without a wrapped environment
 * @param stubs the Java that processors saw in place of Kotlin sources
 * @param hasClaims whether the compiler offers annotations to processors, and lets them claim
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
    List<RecordedFile> overwritten,
    List<Source> classFiles,
    List<RecordedClass> classes,
    Leftovers untouched,
    Set<String> deletedResources,
    Map<String, Duration> phases,
    String output,
    @Nullable List<RecordedRefusal> refusals,
    List<Source> stubs,
    boolean hasClaims,
    @Nullable Halt halt)
    implements Serializable {

  public Recording {
    processors = List.copyOf(processors);
    rounds = List.copyOf(rounds);
    calls = List.copyOf(calls);
    messages = List.copyOf(messages);
    files = List.copyOf(files);
    overwritten = List.copyOf(overwritten);
    classFiles = List.copyOf(classFiles);
    classes = List.copyOf(classes);
    deletedResources = Set.copyOf(deletedResources);
    stubs = List.copyOf(stubs);
    phases = Map.copyOf(phases);
    refusals = refusals == null ? null : List.copyOf(refusals);
  }

  /** kapt compiles Kotlin in the source output, although the Filer calls it a resource. */
  public boolean compilesResource(StandardLocation location, Source file) {
    return engine.equals("kapt") && location == StandardLocation.SOURCE_OUTPUT && file.isKotlin();
  }

  public boolean compilesKotlin() {
    return engine.equals("kapt") || engine.equals("ksp");
  }

  /** For a compilation whose JVM ended, and took all that it had seen with it. */
  public static Recording lost(String engine, int release, String why) {
    return empty(engine, release, Leftovers.NONE, new Halt.EngineCrash(why, null, true));
  }

  /** For a build in which the tool had nothing to give the compiler. */
  public static Recording ofNoWork(String engine, int release, Leftovers untouched) {
    return empty(engine, release, untouched, null);
  }

  private static Recording empty(
      String engine, int release, Leftovers untouched, @Nullable Halt halt) {
    return new Recording(
        engine,
        release,
        halt == null,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        untouched,
        Set.of(),
        Map.of(),
        "",
        null,
        List.of(),
        true,
        halt);
  }
}
