package dev.ringside.internal.engine.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.common.primitives.Ints;
import com.sun.source.util.JavacTask;
import dev.ringside.internal.bytecode.Alias;
import dev.ringside.internal.classpath.CachingFileManager;
import dev.ringside.internal.engine.tools.Options;
import dev.ringside.internal.engine.tools.ToolEngine;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.watching.WatchingFileManager;
import dev.ringside.internal.workspace.NamedFile;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The running JDK's compiler. */
public final class JavacEngine implements ToolEngine {
  public static final String NAME = "javac";

  private static final long serialVersionUID = 1L;
  private static final String NO_CAP = Integer.toString(Integer.MAX_VALUE);
  private static final int USUAL_CAP = 100;
  private static final Pattern LINT_NONE = Pattern.compile("-Xlint:(.*,)?none(,.*)?");
  private static final Map<Integer, Boolean> RELEASES = new ConcurrentHashMap<>();

  private static final AtomicBoolean IS_LOADING = new AtomicBoolean();

  /**
   * javac wraps whatever a file manager or a file throws, unless its class has a name in javac's
   * packages. Processors must get the Filer's exceptions as they do in a build.
   */
  private static final class Unwrapped {
    private static final String PREFIX = "com.sun.tools.javac.ringside.";
    static final Alias<WatchingFileManager> MANAGER =
        new Alias<>(WatchingFileManager.class, PREFIX + "FileManager");
    static final Alias<NamedFile> INPUT = new Alias<>(NamedFile.class, PREFIX + "Input");
  }

  /** Gives what the engine calls in place of the JDK's compiler. Its tasks must be javac's. */
  public interface Front extends UnaryOperator<JavaCompiler>, Serializable {}

  private final Front front;

  public JavacEngine() {
    this(Direct.FRONT);
  }

  public JavacEngine(Front front) {
    this.front = front;
  }

  private enum Direct implements Front {
    FRONT;

    @Override
    public JavaCompiler apply(JavaCompiler compiler) {
      return compiler;
    }
  }

  /**
   * The first compilation spends a third of its time before javac starts. Parsing something
   * meanwhile loads most of javac on another core.
   */
  public static void startLoading() {
    if (!IS_LOADING.getAndSet(true)) {
      Source tiny = Source.at("Tiny.java", "class Tiny {}");
      Thread loader =
          new Thread(
              () -> {
                Object unused = SourceComparison.standard().compare(tiny, tiny);
                Objects.requireNonNull(Unwrapped.MANAGER);
              },
              "ringside-start");
      loader.setDaemon(true);
      loader.start();
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> lintOptions() {
    return List.of("-Xlint:all");
  }

  @Override
  public boolean supportsRelease(int release) {
    return release > 0
        && release <= Runtime.version().feature()
        && RELEASES.computeIfAbsent(release, JavacEngine::accepts);
  }

  @Override
  public Diagnostic.Kind markKind(Options options) {
    boolean dropsNotes =
        options.hasAny("-nowarn", "-XDsuppressNotes")
            || options.words().stream().anyMatch(LINT_NONE.asMatchPredicate());
    return dropsNotes && !options.hasAny("-Werror")
        ? Diagnostic.Kind.MANDATORY_WARNING
        : Diagnostic.Kind.NOTE;
  }

  @Override
  public Task prepare(Job job, Resources resources) throws IOException {
    JavaCompiler compiler = front.apply(SystemCompiler.get());
    Recorder recorder = job.recorder();
    FileManagerMessages fileMessages = new FileManagerMessages(recorder.diagnosticListener());
    StandardJavaFileManager standard =
        resources.register(compiler.getStandardFileManager(fileMessages, Locale.ROOT, UTF_8));
    setLocations(standard, job);
    List<String> arguments = new ArrayList<>(List.of("-Xmaxerrs", NO_CAP, "-Xmaxwarns", NO_CAP));
    arguments.addAll(job.options().asArguments());
    if (markKind(job.options()) != Diagnostic.Kind.NOTE) {
      // Marks that are warnings must not use up the cap, so it is applied after they are gone.
      arguments.addAll(List.of("-Xmaxwarns", NO_CAP));
      job.options()
          .valueAfter("-Xmaxwarns")
          .ifPresent(cap -> recorder.showOnly(firstWarnings(cap)));
    }
    List<JavaFileObject> inputs = new ArrayList<>();
    standard
        .getJavaFileObjectsFromPaths(job.inputFiles())
        .forEach(file -> inputs.add(Unwrapped.INPUT.newInstance(file)));
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                job.output(),
                recorder.watch(
                    new CachingFileManager(standard, job.classPath(), job.pluginLoader()),
                    Unwrapped.MANAGER),
                recorder.diagnosticListener(),
                arguments,
                job.classesToProcess(),
                inputs);
    fileMessages.repeatTo(task);
    PhaseClock clock = new PhaseClock();
    task.addTaskListener(clock);
    if (!job.tool().compilesInParts()) {
      return new Task(task, calls -> clock.times(), List::of);
    }
    ClassTracer tracer = new ClassTracer(task, job.workspace());
    task.addTaskListener(tracer);
    return new Task(task, calls -> clock.times(), tracer::classes);
  }

  @Override
  public boolean canTraceClasses() {
    return true;
  }

  @Override
  public boolean canCompileInMemory() {
    return true;
  }

  /** javac fails on a processor's warning even if -nowarn keeps it from showing it. */
  @Override
  public boolean explainAFailure(List<RecordedMessage> messages, Options options) {
    return messages.stream().anyMatch(RecordedMessage::isError)
        || (options.hasAny("-Werror")
            && (options.hasAny("-nowarn")
                || messages.stream().anyMatch(RecordedMessage::isWarning)));
  }

  @Override
  public boolean swallowedAnInterrupt(List<RecordedMessage> messages) {
    return false;
  }

  @Override
  public String withoutMessages(String printed) {
    return printed;
  }

  /** As javac reads its cap: none for a number below 1, and the usual one for any other text. */
  private static Predicate<Diagnostic.Kind> firstWarnings(String cap) {
    int most = Objects.requireNonNullElse(Ints.tryParse(cap), USUAL_CAP);
    AtomicInteger seen = new AtomicInteger();
    return kind ->
        most < 1
            || (kind != Diagnostic.Kind.WARNING && kind != Diagnostic.Kind.MANDATORY_WARNING)
            || seen.incrementAndGet() <= most;
  }

  private static void setLocations(StandardJavaFileManager files, Job job) throws IOException {
    Workspace workspace = job.workspace();
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    files.setLocationFromPaths(
        StandardLocation.ANNOTATION_PROCESSOR_PATH, job.classPath().processorPath());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(workspace.classOutput()));
    files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(workspace.sourceOutput()));
    List<String> modules = job.fixture().moduleFolders();
    if (modules.isEmpty() && !job.tool().compilesInParts() && !job.classPath().offersSources()) {
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(workspace.inputs()));
    }
    for (String module : modules) {
      files.setLocationForModule(
          StandardLocation.MODULE_SOURCE_PATH, module, List.of(workspace.inputs().resolve(module)));
    }
    if (!job.modulePath().isEmpty()) {
      files.setLocationFromPaths(StandardLocation.MODULE_PATH, job.modulePath());
    }
  }

  private static boolean accepts(int release) {
    JavaCompiler compiler = SystemCompiler.get();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      List<String> arguments = List.of("--release", Integer.toString(release));
      // Running the task, which has nothing to compile, closes the release's class files again.
      compiler.getTask(Writer.nullWriter(), files, ignored -> {}, arguments, null, null).call();
      return true;
    } catch (IllegalStateException noSources) {
      return true;
    } catch (IllegalArgumentException unsupported) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
