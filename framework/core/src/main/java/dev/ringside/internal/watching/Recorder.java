package dev.ringside.internal.watching;

import dev.ringside.internal.bytecode.Alias;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.watching.Timeline.OpenCall;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Call;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Initialization;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.RefusedCall;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
  /** All that was seen, detached from the compiler. */
  public record Recording(
      List<ProcessorInfo> processors,
      List<Round> rounds,
      List<Message> messages,
      List<GeneratedFile> generatedFiles,
      List<Source> classFiles,
      @Nullable List<RefusedCall> refusedCalls) {}

  /** The text of a message that counts for the compiler, and that no result shows. */
  public static final String UNSEEN = MessageLog.MARK;

  final Timeline timeline = new Timeline();
  final Limits limits;
  final boolean wrapsEnvironment;
  final MessageLog messages;
  final MessageCount sentMessages;
  final OutputLog outputs;

  private final Workspace workspace;
  private final List<RecordingProcessor> processors = new ArrayList<>();

  /**
   * Starts watching.
   *
   * @param markKind a kind of message that the compiler's options let through without effect
   */
  public Recorder(
      Workspace workspace, Limits limits, boolean wrapsEnvironment, Diagnostic.Kind markKind) {
    this.workspace = workspace;
    this.limits = limits;
    this.wrapsEnvironment = wrapsEnvironment;
    this.messages = new MessageLog(workspace, timeline, limits, markKind);
    this.sentMessages = new MessageCount(timeline, limits);
    this.outputs = new OutputLog(workspace, timeline, limits);
  }

  public List<Processor> watch(List<Processor> real) {
    if (real.isEmpty()) {
      return real;
    }
    for (ProcessorId id : ProcessorIds.of(real)) {
      processors.add(RecordingProcessor.of(real.get(id.position() - 1), id, this));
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

  /** Drops messages in the compiler's place, where its own option would drop the marks too. */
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

  /** What the compiler printed, without the lines that the watching caused. */
  public String withoutOwnTraces(String printed) {
    if (printed.isEmpty()) {
      return printed;
    }
    String traces = Pattern.quote(RoundWatcher.class.getName()) + "|" + MessageLog.MARK;
    return workspace.withoutRoot(printed.replaceAll("(?m)^.*(" + traces + ").*\\R", ""));
  }

  public Recording finish(List<Source> inputs) throws IOException {
    Outputs files = new Outputs(outputs, inputs, wrapsEnvironment);
    List<ProcessorInfo> infos = processors.stream().map(RecordingProcessor::info).toList();
    return new Recording(
        infos,
        rounds(infos, During.byCall(files.generated), During.byCall(messages.messages)),
        During.values(messages.messages),
        During.values(files.generated),
        files.classFiles,
        wrapsEnvironment ? outputs.refusals : null);
  }

  /** A test that counts on a stub's file, error or exception proves nothing without it. */
  private Optional<Halt> idleStub() {
    Optional<Message> error =
        During.values(messages.messages).stream().filter(Message::isError).findFirst();
    if (timeline.rounds.isEmpty() && error.isPresent()) {
      return Optional.empty(); // The result says that processing never ran, and why.
    }
    for (RecordingProcessor processor : processors) {
      Optional<String> duty = processor.dutyLeftUndone();
      if (duty.isPresent()) {
        ProcessorId id = processor.info().id();
        String text = id + " was to " + duty.get() + ", but " + whyIdle(id, error);
        return Optional.of(
            new Halt.Crash(id, "process", timeline.round(), new AssertionError(text)));
      }
    }
    return Optional.empty();
  }

  private String whyIdle(ProcessorId stub, Optional<Message> error) {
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

  private List<Round> rounds(
      List<ProcessorInfo> infos,
      Map<OpenCall, List<GeneratedFile>> files,
      Map<OpenCall, List<Message>> reported) {
    List<Round> rounds = new ArrayList<>();
    Set<ProcessorId> initialized = new HashSet<>();
    int next = 0;
    for (Timeline.RoundStart start : timeline.rounds) {
      List<Call> calls = new ArrayList<>();

      while (next < timeline.calls.size() && timeline.calls.get(next).round == start.number()) {
        OpenCall call = timeline.calls.get(next++);
        initialized.add(call.processor);

        calls.add(
            toCall(
                call, files.getOrDefault(call, List.of()), reported.getOrDefault(call, List.of())));
      }
      ProcessorId crashed =
          timeline.halt() instanceof Halt.Crash crash && crash.round() == start.number()
              ? crash.processor()
              : null;
      if (timeline.halt() instanceof Halt.Limit
          && !calls.isEmpty()
          && timeline.calls.get(next - 1).threw) {
        crashed = timeline.calls.get(next - 1).processor;
      }
      rounds.add(new Claims(start, calls, infos).toRound(initialized, crashed));
    }
    return rounds;
  }

  private static Call toCall(OpenCall call, List<GeneratedFile> files, List<Message> messages) {
    Duration time = Duration.ofNanos(call.nanos);
    return call.offered == null
        ? new Initialization(call.processor, call.round, files, messages, time)
        : new Invocation(
            call.processor,
            call.round,
            call.offered,
            call.returned,
            call.threw,
            files,
            messages,
            time);
  }
}
