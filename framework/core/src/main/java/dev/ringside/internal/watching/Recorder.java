package dev.ringside.internal.watching;

import dev.ringside.internal.bytecode.Alias;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.RecordedRefusal;
import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Watches one compilation: hands out what the compiler is given, and then what was seen. */
public final class Recorder {
  /** The text of a message that counts for the compiler, and that no result shows. */
  public static final String UNSEEN = MessageLog.MARK;

  final Timeline timeline = new Timeline();
  final Limits limits;
  final Wrapping wrapping;
  final MessageLog messages;
  final MessageCount sentMessages;
  final OutputLog outputs;

  private final Workspace workspace;
  private final List<RecordingProcessor> processors = new ArrayList<>();
  private final Set<Processor> discovered = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * Starts watching.
   *
   * @param markKind a kind of message that the compiler's options let through without effect
   */
  public Recorder(Workspace workspace, Limits limits, Wrapping wrapping, Diagnostic.Kind markKind) {
    this.workspace = workspace;
    this.limits = limits;
    this.wrapping = wrapping;
    this.messages = new MessageLog(workspace, timeline, limits, markKind);
    this.sentMessages = new MessageCount(timeline, limits);
    this.outputs = new OutputLog(workspace, timeline, limits);
  }

  /** The processors to give the compiler, in place of the real ones. */
  public List<Processor> watch(List<Processor> real, List<Processor> fromTheProcessorPath) {
    if (real.isEmpty()) {
      return real;
    }
    discovered.addAll(fromTheProcessorPath);
    for (ProcessorName name : ProcessorNames.of(real)) {
      processors.add(RecordingProcessor.of(real.get(name.position() - 1), name, this));
    }
    List<Processor> watched = new ArrayList<>(List.of(new RoundWatcher(this)));
    watched.addAll(processors);
    return watched;
  }

  public JavaFileManager watch(JavaFileManager files) {
    return new WatchingFileManager(files, outputs);
  }

  /** As {@link #watch(JavaFileManager)}, with a manager whose class has another name. */
  public JavaFileManager watch(JavaFileManager files, Alias<WatchingFileManager> alias) {
    return alias.newInstance(files, outputs);
  }

  public DiagnosticListener<JavaFileObject> diagnosticListener() {
    return messages;
  }

  /** Stands in for a compiler option that would also drop the notes that mark each call. */
  public void showOnly(Predicate<Diagnostic.Kind> filter) {
    messages.showOnly(filter);
  }

  /** Whether processors have been stopped at a limit. */
  public boolean passedALimit() {
    return timeline.halt() instanceof Halt.Limit;
  }

  /** Why the finished compilation gives no ordinary result, if it gives none. */
  public Optional<Halt> halt() {
    return Optional.ofNullable(timeline.halt()).or(this::idleStub);
  }

  public List<RecordedProcessor> processors() {
    return processors.stream().map(RecordingProcessor::describe).toList();
  }

  public List<RecordedRound> rounds() {
    return timeline.rounds;
  }

  public List<RecordedCall> calls() {
    return timeline.calls.stream().map(Timeline.OpenCall::recorded).toList();
  }

  public List<RecordedMessage> messages() {
    return messages.messages;
  }

  /** Null unless every processor had a wrapped environment. */
  public @Nullable List<RecordedRefusal> refusals() {
    return wrapping.coversAll()
            || (!processors.isEmpty()
                && processors.stream().allMatch(RecordingProcessor::isWrapped))
        ? outputs.refusals
        : null;
  }

  /** Reads the output folders, in which untouched resources and old files are no output. */
  public Outputs outputs(List<Source> resources, Leftovers old) throws IOException {
    return new Outputs(
        outputs, resources, old, name -> processors.get(name.position() - 1).isWrapped());
  }

  /** What the compiler printed, without the lines that the watching caused. */
  public String withoutOwnTraces(String printed) {
    if (printed.isEmpty()) {
      return printed;
    }
    String traces = Pattern.quote(RoundWatcher.class.getName()) + "|" + MessageLog.MARK;
    return workspace.withoutRoot(printed.replaceAll("(?m)^.*(" + traces + ").*\\R", ""));
  }

  boolean wasDiscovered(Processor processor) {
    return discovered.contains(processor);
  }

  /** A test that counts on a stub's file, error or exception proves nothing without it. */
  private Optional<Halt> idleStub() {
    Optional<RecordedMessage> error =
        messages().stream().filter(RecordedMessage::isError).findFirst();
    if (timeline.rounds.isEmpty() && error.isPresent()) {
      return Optional.empty(); // The result says that processing never ran, and why.
    }
    for (RecordingProcessor processor : processors) {
      Optional<String> duty = processor.dutyLeftUndone();
      if (duty.isPresent()) {
        ProcessorName name = processor.describe().name();
        String text = name + " was to " + duty.get() + ", but " + whyIdle(name, error);
        return Optional.of(
            new Halt.Crash(name, "process", timeline.round(), new AssertionError(text)));
      }
    }
    return Optional.empty();
  }

  private String whyIdle(ProcessorName stub, Optional<RecordedMessage> error) {
    if (timeline.calls.stream()
        .anyMatch(call -> call.offered != null && call.processor.equals(stub))) {
      return "round "
          + timeline.round()
          + " was the last."
          + error.map(first -> " The first error: " + first).orElse("");
    }
    return timeline.rounds.isEmpty()
        ? "the options turn processing off."
        : "it was never called. Put it before the processors that claim, and let it support an"
            + " annotation that the sources have.";
  }
}
