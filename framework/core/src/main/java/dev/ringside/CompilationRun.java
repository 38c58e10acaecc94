package dev.ringside;

import static dev.ringside.Failures.requireNotInterrupted;
import static java.util.stream.Collectors.toSet;

import com.google.common.io.Closer;
import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.classpath.InheritedPaths;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.watching.Halt;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One compilation, from its settings to its result or its exception. */
final class CompilationRun {
  private final Settings settings;
  private final Fixture fixture;
  private final Failures failures;
  private final ClassLoader testLoader = TestLoader.get();
  private final List<Path> inherited = InheritedPaths.of(testLoader);
  private final List<List<Source>> libraries = new ArrayList<>();

  CompilationRun(Settings settings, Fixture fixture) {
    this.settings = settings;
    this.fixture = fixture;
    this.failures = new Failures(settings);
    settings.libraries.forEach(library -> libraries.addAll(ClassOutput.of(library)));
  }

  Compilation run() {
    requireNotInterrupted(null);
    try (Closer closer = Closer.create()) {
      return run(closer::register);
    } catch (IOException e) {
      requireNotInterrupted(e);
      throw new UncheckedIOException("Cannot write or read the files of the compilation", e);
    }
  }

  private Compilation run(Backend.Resources resources) throws IOException {
    ProcessorSet processors = ProcessorSet.create(settings, resources);
    Workspace workspace =
        resources.register(settings.onDisk ? Workspace.onDisk() : Workspace.inMemory());
    workspace.populate(fixture.javaSources(), fixture.resources());
    ClassPath classPath =
        resources.register(new ClassPath(settings.options.targetRelease(), settings.processorPath));
    fill(classPath, workspace);
    List<Path> modulePath = new ArrayList<>(settings.modulePath);
    modulePath.addAll(
        classPath.removeModulesRequiredBy(fixture.javaSources(), Set.copyOf(settings.classPath)));
    Backend backend = settings.backend;
    Recorder recorder =
        new Recorder(
            workspace,
            settings.limits,
            settings.wrapsEnvironment,
            backend.markKind(settings.options));
    Backend.Job job =
        new Backend.Job(
            fixture,
            settings.options,
            workspace,
            classPath,
            modulePath,
            processors.pluginLoader(),
            recorder,
            new StringWriter());
    Backend.Task task;
    try {
      task = backend.prepare(job, resources);
    } catch (RuntimeException e) {
      // An interrupt keeps javac from reading a release's API.
      requireNotInterrupted(e);
      throw e instanceof IllegalArgumentException ? failures.rejected(e) : e;
    }
    task.task().setLocale(Locale.ROOT);
    task.task().setProcessors(recorder.watch(processors.processors()));

    boolean succeeded = false;
    Throwable thrown = null;
    try {
      succeeded = task.task().call();
    } catch (RuntimeException | Error e) {
      thrown = e;
    }
    Halt halt = recorder.halt().orElse(null);
    Throwable cause = halt instanceof Halt.Crash crash ? crash.thrown() : thrown;
    // An interrupt makes reads fail, and the compiler would report that as a fault of the sources.
    requireNotInterrupted(cause);
    Compilation result = result(job, task, succeeded && halt == null);
    if (backend.swallowedAnInterrupt(result)) {
      Thread.currentThread().interrupt();
    }
    requireNotInterrupted(cause);
    if (thrown instanceof IllegalStateException && halt == null && result.phases().isEmpty()) {
      throw failures.rejected(thrown);
    }
    settings.listeners.forEach(listener -> listener.accept(result));
    if (halt != null) {
      throw failures.failureFor(halt, result);
    }
    if (thrown != null || (!succeeded && !failures.explainsItsFailure(result))) {
      throw new CrashException(backend.name() + " itself crashed.", thrown, result, null);
    }
    return result;
  }

  private void fill(ClassPath classPath, Workspace workspace) throws IOException {
    // Maven has it first too, and with it the resources.
    classPath.add(workspace.classOutput());
    for (int i = 0; i < libraries.size(); i++) {
      classPath.add(workspace.addFolder("library" + i, libraries.get(i)));
    }
    settings.classPath.forEach(classPath::add);
    if (settings.inheritsClassPath) {
      inherited.forEach(classPath::addIfReadable);
    }
  }

  private Compilation result(Backend.Job job, Backend.Task task, boolean succeeded)
      throws IOException {
    Recorder.Recording seen = job.recorder().finish(fixture.resources());
    Set<String> deleted = deletedResources(job.workspace());
    List<Source> loadable = new ArrayList<>();
    ClassOutput.of(fixture, deleted, seen.classFiles(), seen.generatedFiles())
        .forEach(loadable::addAll);
    libraries.forEach(loadable::addAll);
    // What the test can load itself must stay one class, or casts between the two would fail.
    List<Path> unknownToTheTest = new ArrayList<>(settings.classPath);
    unknownToTheTest.addAll(settings.modulePath);
    unknownToTheTest.removeAll(inherited);
    return new Compilation(
        // javac's task does not count the errors of its file manager, such as a wrong encoding.
        succeeded && seen.messages().stream().noneMatch(Message::isError),
        settings.backend.name(),
        settings.options.sourceRelease(),
        fixture.files(),
        seen.processors(),
        seen.rounds(),
        seen.messages(),
        seen.generatedFiles(),
        seen.classFiles(),
        task.phases().apply(seen.rounds()),
        job.recorder().withoutOwnTraces(settings.backend.withoutMessages(job.output().toString())),
        new ResultLoader(loadable, deleted, unknownToTheTest, testLoader),
        seen.refusedCalls());
  }

  private Set<String> deletedResources(Workspace workspace) {
    Path classOutput = workspace.current(workspace.classOutput());
    return fixture.resources().stream()
        .map(Source::path)
        .filter(path -> !Files.exists(classOutput.resolve(path)))
        .collect(toSet());
  }
}
