package dev.ringside.internal.engine.tools;

import com.google.common.io.Closer;
import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.request.UsedProcessors;
import dev.ringside.internal.watching.Outputs;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.watching.Wrapping;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One compilation by a {@code javax.tools} compiler, from its request to its recording. */
final class ToolRun {
  private final ToolEngine engine;
  private final Request request;
  private final Fixture fixture;
  private final Options options;
  private final Tool tool;
  private final Leftovers old;

  ToolRun(ToolEngine engine, Request request) {
    this.engine = engine;
    this.request = request;
    this.fixture = request.fixture();
    this.tool = request.get(Request.TOOL);
    Options given = Options.of(request.get(Request.OPTIONS));
    this.options = tool == Tool.NONE ? given : given.withDebugInformation();
    this.old =
        new Leftovers(
            request.get(Request.OLD_SOURCE_OUTPUT), request.get(Request.OLD_CLASS_OUTPUT));
  }

  Recording run() {
    Interrupts.requireNone(null);
    try (Closer closer = Closer.create()) {
      return run(closer::register);
    } catch (IOException e) {
      Interrupts.requireNone(e);
      throw new UncheckedIOException("Cannot write or read the files of the compilation", e);
    }
  }

  private Recording run(ToolEngine.Resources resources) throws IOException {
    ProcessorSet processors = ProcessorSet.create(request, resources);
    processors.all().forEach(UsedProcessors::requireFirstUse);
    ToolEngine.Job job = job(processors, resources);
    ToolEngine.Task task;
    try {
      task = engine.prepare(job, resources);
    } catch (RuntimeException e) {
      // An interrupt keeps javac from reading a release's API.
      Interrupts.requireNone(e);
      throw e instanceof IllegalArgumentException ? rejected(e) : e;
    }
    // A build gives processors the default locale, which the audit must vary too.
    task.task()
        .setLocale(Objects.requireNonNullElse(request.get(Request.HOST).locale(), Locale.ROOT));
    task.task().setProcessors(job.recorder().watch(processors.all(), processors.discovered()));
    boolean succeeded = false;
    Throwable thrown = null;
    try {
      succeeded = task.task().call();
    } catch (RuntimeException | Error e) {
      thrown = e;
    }
    return recording(job, task, succeeded, thrown);
  }

  private ToolEngine.Job job(ProcessorSet processors, ToolEngine.Resources resources)
      throws IOException {
    Path scratch = request.get(Request.SCRATCH_FOLDER);
    Workspace workspace =
        resources.register(
            request.get(Request.ON_DISK) || !engine.canCompileInMemory()
                ? Workspace.onDisk(scratch)
                : Workspace.inMemory(scratch));
    workspace.populate(fixture.javaSources(), fixture.resources());
    workspace.seed(workspace.classOutput(), resourcesInTheOutput());
    workspace.seed(workspace.classOutput(), old.classOutput());
    workspace.seed(workspace.sourceOutput(), old.sourceOutput());
    ClassPath classPath =
        resources.register(
            new ClassPath(
                options.targetRelease(),
                request.get(Request.PROCESSOR_PATH),
                request.get(Request.FINDS_SOURCES)));
    fill(classPath, workspace);
    List<Path> modulePath = new ArrayList<>(request.get(Request.MODULE_PATH));
    modulePath.addAll(
        classPath.removeModulesRequiredBy(
            fixture.javaSources(), Set.copyOf(request.get(Request.CLASS_PATH))));
    Recorder recorder =
        new Recorder(
            workspace, request.get(Request.LIMITS), Wrapping.of(request), engine.markKind(options));
    return new ToolEngine.Job(
        fixture,
        request.get(Request.CLASSES_TO_PROCESS),
        tool,
        options,
        workspace,
        classPath,
        modulePath,
        processors.pluginLoader(),
        recorder,
        new StringWriter());
  }

  private void fill(ClassPath classPath, Workspace workspace) throws IOException {
    // Build tools have the class output first too. Gradle adds it only to compile in parts.
    if (tool != Tool.GRADLE || !old.classOutput().isEmpty()) {
      classPath.add(workspace.classOutput());
    }
    classPath.addEntriesOf(request, workspace);
  }

  private Recording recording(
      ToolEngine.Job job, ToolEngine.Task task, boolean succeeded, @Nullable Throwable thrown)
      throws IOException {
    Recorder recorder = job.recorder();
    Halt halt = recorder.halt().orElse(null);
    List<RecordedMessage> messages = recorder.messages();
    if (engine.swallowedAnInterrupt(messages)) {
      Thread.currentThread().interrupt();
    }
    // An interrupt makes reads fail, and the compiler would report that as a fault of the sources.
    Throwable cause = halt instanceof Halt.Crash crash ? crash.thrown() : thrown;
    Interrupts.requireNone(cause);
    List<RecordedCall> calls = recorder.calls();
    Map<String, Duration> phases = task.phases().apply(calls);
    if (halt == null && thrown instanceof IllegalStateException && phases.isEmpty()) {
      throw rejected(thrown);
    }
    if (halt == null
        && (thrown != null || (!succeeded && !engine.explainAFailure(messages, options)))) {
      halt = new Halt.EngineCrash(engine.name() + " itself crashed.", thrown);
    }
    Outputs outputs = recorder.outputs(resourcesInTheOutput(), old);
    Interrupts.requireNone(cause);
    return new Recording(
        engine.name(),
        options.sourceRelease(),
        // javac's task does not count the errors of its file manager, such as a wrong encoding.
        succeeded && halt == null && messages.stream().noneMatch(RecordedMessage::isError),
        recorder.processors(),
        recorder.rounds(),
        calls,
        messages,
        outputs.generated(),
        List.of(),
        outputs.classFiles(),
        task.classes().get(),
        outputs.untouched(),
        job.workspace().missingFromClassOutput(resourcesInTheOutput()),
        phases,
        recorder.withoutOwnTraces(engine.withoutMessages(job.output().toString())),
        recorder.refusals(),
        List.of(),
        true,
        halt);
  }

  /** Gradle copies resources to a folder that the compiler does not know. */
  private List<Source> resourcesInTheOutput() {
    return tool == Tool.GRADLE ? List.of() : fixture.resources();
  }

  private IllegalArgumentException rejected(Throwable reason) {
    return new IllegalArgumentException(
        engine.name()
            + " rejected the options ["
            + options
            + "]: "
            + String.valueOf(reason.getMessage()).replaceFirst("^(error|warning): ", "")
            + "\nGive an option and its value as two strings, and a processor's option as"
            + " -Akey=value. This is JDK "
            + Runtime.version().feature()
            + ".",
        reason);
  }
}
