package dev.ringside;

import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.Recipe;
import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;

/**
 * Compiles sources with annotation processors and records what happens. It is immutable and
 * thread-safe: each {@code with…} method returns a compiler with one thing more.
 *
 * <pre>{@code
 * Compilation compilation = TestCompiler.javac()
 *     .withProcessors(BuilderProcessor::new)
 *     .compile(Source.of("package demo; @Builder record Point(int x) {}"));
 * }</pre>
 *
 * <p>By default it compiles in memory, for the running JDK's release, against the test's class
 * path, with only the processors that it is given, in their order.
 */
public final class TestCompiler {
  static {
    Recipe.readWith(compiler -> ((TestCompiler) compiler).settings.toRecipe());
  }

  private final Settings settings;

  private TestCompiler(Settings settings) {
    this.settings = settings;
  }

  /**
   * The running JDK's compiler.
   *
   * @throws IllegalStateException if the runtime has none
   */
  public static TestCompiler javac() {
    // Asked first, since the class Javac cannot even be loaded without a compiler.
    JavaCompiler compiler = SystemCompiler.get();
    return new TestCompiler(new Settings(new Javac(compiler)));
  }

  /**
   * The Eclipse compiler, which always runs on disk.
   *
   * @throws IllegalStateException if {@code org.eclipse.jdt:ecj} is not on the class path
   */
  public static TestCompiler ecj() {
    return new TestCompiler(new Settings(new Ecj())).onDisk();
  }

  /** Adds processors. An instance serves one compilation only; a supplier serves any number. */
  public TestCompiler withProcessors(Processor... processors) {
    return with(s -> List.of(processors).forEach(one -> s.processors.add(() -> one)));
  }

  /** Adds processors that are made anew for each compilation, such as {@code MyProcessor::new}. */
  @SafeVarargs
  public final TestCompiler withProcessors(Supplier<? extends Processor>... suppliers) {
    Settings changed = new Settings(settings);
    for (Supplier<? extends Processor> supplier : suppliers) {
      changed.processors.add(Objects.requireNonNull(supplier, "supplier"));
    }
    return new TestCompiler(changed);
  }

  /**
   * Adds jars and folders whose registered processors run after those given directly. As in a real
   * build, each compilation loads them anew, in a loader that cannot see the test's classes.
   */
  public TestCompiler withProcessorPath(Path... entries) {
    return with(s -> s.processorPath.addAll(existing("processor path", entries)));
  }

  /**
   * Rearranges the processors just before each compilation, discovered ones too. The function may
   * reorder them, drop some or add others.
   */
  public TestCompiler withArrangement(UnaryOperator<List<Processor>> arrangement) {
    return with(s -> s.arrangements.add(Objects.requireNonNull(arrangement, "arrangement")));
  }

  /**
   * Compiles against these jars and folders, and those of earlier calls, in place of the test's.
   */
  public TestCompiler withClassPath(Path... entries) {
    return with(
        s -> {
          s.inheritsClassPath = false;
          s.classPath.addAll(existing("class path", entries));
        });
  }

  /**
   * Adds modules, or folders of modules, for sources that have a {@code module-info.java}. Modules
   * that those sources require are also found on the inherited class path and among the libraries.
   */
  public TestCompiler withModulePath(Path... entries) {
    return with(s -> s.modulePath.addAll(existing("module path", entries)));
  }

  /** Puts the classes and resources that another compilation made ahead of the class path. */
  public TestCompiler withLibrary(Compilation library) {
    if (!library.succeeded()) {
      throw new IllegalArgumentException(
          "A failed compilation cannot be a library.\n\n" + library.transcript());
    }
    return with(s -> s.libraries.add(library));
  }

  /**
   * Adds command-line options, such as {@code -Akey=value} or {@code -Xlint:all}. An option and its
   * value are two strings.
   *
   * @throws IllegalArgumentException for an option that sets paths or processors, for which there
   *     are methods here
   */
  public TestCompiler withOptions(String... options) {
    return with(s -> s.options = s.options.plus(List.of(options)));
  }

  /** Compiles for a Java release, as {@code --release} does, in place of any earlier one. */
  public TestCompiler withRelease(int release) {
    return withOptions("--release", Integer.toString(release));
  }

  /** Whether this compiler, on this JDK, can compile for a release. */
  public boolean supportsRelease(int release) {
    return settings.backend.supportsRelease(release);
  }

  /**
   * Compiles in a temporary folder that is always removed. Without this, the files go there only
   * once a processor asks where one of them is.
   */
  public TestCompiler onDisk() {
    return with(s -> s.onDisk = true);
  }

  /**
   * Hands processors a wrapper around the compiler's environment, as Gradle and IntelliJ do. This
   * also records originating elements, refused Filer calls and the options that are read.
   */
  public TestCompiler withWrappedEnvironment() {
    return with(s -> s.wrapsEnvironment = true);
  }

  /** Allows this many rounds before the last one, in place of 100. */
  public TestCompiler withRoundLimit(int rounds) {
    requirePositive("round limit", rounds);
    return with(s -> s.limits = new Limits(rounds, s.limits.outputBytes()));
  }

  /**
   * Allows processors to write this many bytes in all, in place of 64 MiB. They may create 20,000
   * files, or one for every 4 KiB of the limit if that is more. They may report 100,000 messages,
   * or one for every KiB.
   */
  public TestCompiler withOutputLimit(long bytes) {
    requirePositive("output limit", bytes);
    return with(s -> s.limits = new Limits(s.limits.rounds(), bytes));
  }

  /** Passes each result to a listener, even the partial result of a crash. */
  public TestCompiler withListener(Consumer<? super Compilation> listener) {
    return with(s -> s.listeners.add(Objects.requireNonNull(listener, "listener")));
  }

  /**
   * Compiles the sources. An error in them, or one that a processor reports, gives a failed result.
   * An {@link AssertionError} from a processor is thrown as it is, and so is one for a stub that
   * did not get to do its work.
   *
   * @throws CrashException if a processor or the compiler throws
   * @throws LimitExceededException if processors go past the limit of rounds, output or messages
   * @throws IllegalArgumentException if the sources, options or processors cannot be used
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Compilation compile(Source... sources) {
    return compile(List.of(sources));
  }

  /** As {@link #compile(Source...)}. */
  public Compilation compile(Iterable<Source> sources) {
    return new CompilationRun(settings, Fixture.of(sources)).run();
  }

  /**
   * Runs a test inside the first round of a compilation, ahead of any processor, where elements and
   * types are alive. Whatever the test throws is thrown from here as it is.
   *
   * @return the finished compilation, which has failed if the sources have errors
   * @throws AssertionError if the compiler stopped before the first round
   */
  public <X extends Throwable> Compilation inspect(Iterable<Source> sources, Model.Test<X> test)
      throws X {
    return new ModelProcessor<>(test).runWith(this, sources);
  }

  /** As {@link #inspect(Iterable, Model.Test)}, for one source. */
  public <X extends Throwable> Compilation inspect(Source source, Model.Test<X> test) throws X {
    return inspect(List.of(source), test);
  }

  /** The compiler's name and its options. */
  @Override
  public String toString() {
    return (settings.backend.name() + " " + settings.options).strip();
  }

  private TestCompiler with(Consumer<Settings> change) {
    Settings changed = new Settings(settings);
    change.accept(changed);
    return new TestCompiler(changed);
  }

  private static List<Path> existing(String role, Path... entries) {
    List<Path> absolute = new ArrayList<>();
    for (Path entry : entries) {
      if (!Files.exists(entry)) {
        throw new IllegalArgumentException(
            "The " + role + " entry " + entry.toAbsolutePath() + " does not exist.");
      }
      absolute.add(entry.toAbsolutePath());
    }
    return absolute;
  }

  private static void requirePositive(String what, long value) {
    if (value < 1) {
      throw new IllegalArgumentException("The " + what + " must be at least 1, not " + value + ".");
    }
  }
}
