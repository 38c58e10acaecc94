package dev.ringside;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.build.BuildTool;
import dev.ringside.internal.classpath.ClassOutput;
import dev.ringside.internal.engine.ecj.EcjEngine;
import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Setting;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.resources.ClassHomes;
import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorId;
import dev.ringside.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.lang.model.SourceVersion;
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
  private final Pipeline pipeline;

  private TestCompiler(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  /**
   * The running JDK's compiler.
   *
   * @throws IllegalStateException if the runtime has none
   */
  public static TestCompiler javac() {
    // Asked first, since the engine's class cannot even be loaded without a compiler.
    JavaCompiler unused = SystemCompiler.get();
    JavacEngine.startLoading();
    return new TestCompiler(Pipeline.of(new JavacEngine()));
  }

  /**
   * The compiler of another JDK. It runs with the processors in a JVM of that JDK, which is kept
   * for later compilations. Give processors as lambdas or constructor references.
   *
   * @param jdkHome the JDK's folder, as {@code JAVA_HOME} would name it
   * @throws IllegalArgumentException if that holds no JDK of version 17 or later
   */
  public static TestCompiler javac(Path jdkHome) {
    return javac().on(jdkHome);
  }

  /**
   * The Eclipse compiler, which always runs on disk.
   *
   * @throws IllegalStateException if {@code org.eclipse.jdt:ecj} is not on the class path
   */
  public static TestCompiler ecj() {
    return new TestCompiler(Pipeline.of(new EcjEngine()));
  }

  /** The Eclipse compiler in a JVM of another JDK, as {@link #javac(Path)} describes. */
  public static TestCompiler ecj(Path jdkHome) {
    return ecj().on(jdkHome);
  }

  /**
   * The jars and folders that hold these classes and their resources, for a class path, a library
   * or a processor path. Where a build keeps classes and resources apart, as Gradle does, it gives
   * both.
   *
   * @throws IllegalArgumentException for a class of the JDK, or one that was made in memory
   */
  public static Path[] pathOf(Class<?>... classes) {
    return Stream.of(classes)
        .flatMap(type -> ClassHomes.of(type).stream())
        .distinct()
        .toArray(Path[]::new);
  }

  /** Adds processors. An instance serves one compilation only; a supplier serves any number. */
  public TestCompiler withProcessors(Processor... processors) {
    return plus(
        Request.PROCESSORS, List.of(processors).stream().map(ProcessorSpec.Given::new).toList());
  }

  /** Adds processors that are made anew for each compilation, such as {@code MyProcessor::new}. */
  public TestCompiler withProcessors(ProcessorSupplier... suppliers) {
    return plus(
        Request.PROCESSORS, List.of(suppliers).stream().map(ProcessorSpec.Supplied::new).toList());
  }

  /**
   * As {@link #withProcessors(ProcessorSupplier...)}, for any supplier. Its processor can run in
   * another JVM only if it is serializable, or just what the constructor without parameters makes.
   */
  @SafeVarargs
  public final TestCompiler withProcessors(Supplier<? extends Processor>... suppliers) {
    List<ProcessorSpec> specs = new ArrayList<>();
    for (Supplier<? extends Processor> supplier : suppliers) {
      specs.add(new ProcessorSpec.Supplied(Objects.requireNonNull(supplier, "supplier")));
    }
    return plus(Request.PROCESSORS, specs);
  }

  /**
   * Adds jars and folders whose registered processors run after those given directly. As in a real
   * build, each compilation loads them anew, in a loader that cannot see the test's classes.
   */
  public TestCompiler withProcessorPath(Path... entries) {
    return plus(Request.PROCESSOR_PATH, existing("processor path", entries));
  }

  /**
   * Loads the processor path once for all compilations that ask for this, which is many times as
   * quick. Its classes then keep their static state, as those of {@code withProcessors} do. A path
   * with a changed file is loaded anew. KSP cannot share a path, so {@code compile} refuses this
   * there.
   */
  public TestCompiler sharingProcessorPath() {
    return with(Request.LOADER_GROUP, "on request");
  }

  /**
   * Rearranges the processors just before each compilation, discovered ones too. The function may
   * reorder them, drop some or add others.
   */
  public TestCompiler withArrangement(ProcessorArrangement arrangement) {
    return plus(Request.ARRANGEMENTS, List.of(arrangement));
  }

  /** As {@link #withArrangement(ProcessorArrangement)}, for a function that stays in this JVM. */
  public TestCompiler withArrangement(UnaryOperator<List<Processor>> arrangement) {
    return plus(Request.ARRANGEMENTS, List.of(arrangement));
  }

  /**
   * Compiles against these jars and folders, and those of earlier calls, in place of the test's.
   */
  public TestCompiler withClassPath(Path... entries) {
    return with(Request.INHERITS_CLASS_PATH, false)
        .plus(Request.CLASS_PATH, existing("class path", entries));
  }

  /**
   * Adds modules, or folders of modules, for sources that have a {@code module-info.java}. Modules
   * that those sources require are also found on the inherited class path and among the libraries.
   */
  public TestCompiler withModulePath(Path... entries) {
    return plus(Request.MODULE_PATH, existing("module path", entries));
  }

  /** Puts the classes and resources that another compilation made ahead of the class path. */
  public TestCompiler withLibrary(Compilation library) {
    if (!library.succeeded()) {
      throw new IllegalArgumentException(
          "A failed compilation cannot be a library.\n\n" + library.transcript());
    }
    return plus(
        Request.LIBRARIES, ClassOutput.of(new Fixture(library.sources()), library.recording()));
  }

  /** Puts jars and folders ahead of the class path, which otherwise stays as it is. */
  public TestCompiler withLibrary(Path... entries) {
    return plus(Request.LIBRARY_PATH, existing("library", entries));
  }

  /**
   * Adds command-line options, such as {@code -Akey=value} or {@code -Xlint:all}. An option and its
   * value are two strings.
   *
   * @throws IllegalArgumentException for an option that sets paths or processors, for which there
   *     are methods here
   */
  public TestCompiler withOptions(String... options) {
    pipeline.engine().checkOptions(List.of(options));
    return plus(Request.OPTIONS, List.of(options));
  }

  /** Compiles for a Java release, as {@code --release} does, in place of any earlier one. */
  public TestCompiler withRelease(int release) {
    return withOptions("--release", Integer.toString(release));
  }

  /** Whether this compiler, on its JDK, can compile for a release. */
  public boolean supportsRelease(int release) {
    return pipeline.hostedEngine().supportsRelease(release);
  }

  /**
   * Compiles in a temporary folder that is always removed. Without this, the files go there only
   * once a processor asks where one of them is.
   */
  public TestCompiler onDisk() {
    return with(Request.ON_DISK, true);
  }

  /**
   * Hands processors a wrapper around the compiler's environment, as Gradle does with some. This
   * also records originating elements, refused Filer calls and the options that are read.
   */
  public TestCompiler withWrappedEnvironment() {
    return with(Request.WRAPS_ENVIRONMENT, true);
  }

  /**
   * Compiles as a build tool does: with its wrapper around the environment, its places for
   * resources, and debug information. {@code dev.ringside.build.Build} goes on to a second build.
   *
   * @throws IllegalArgumentException for Gradle or the IDE, if this compiler is not javac, and for
   *     any tool with kapt or KSP
   */
  public TestCompiler withBuildTool(BuildTool buildTool) {
    Tool tool = Tool.valueOf(buildTool.name());
    if (!supportsBuildTool(buildTool)) {
      throw new IllegalArgumentException(
          "Ringside knows "
              + tool
              + " with javac only, not with "
              + pipeline.engine().name()
              + ". Use TestCompiler.javac()"
              + (supportsBuildTool(BuildTool.MAVEN) ? " or BuildTool.MAVEN." : "."));
    }
    return new TestCompiler(pipeline.with(tool.applyTo(pipeline.request())));
  }

  /** Whether {@link #withBuildTool} takes this tool. */
  public boolean supportsBuildTool(BuildTool tool) {
    return !pipeline.engine().compilesKotlin()
        && (!Tool.valueOf(tool.name()).compilesInParts() || pipeline.engine().canTraceClasses());
  }

  /**
   * Puts files into the class output, as if an earlier build had left them. Processors and the
   * compiler can read them, and they count as generated only if a processor writes them again.
   */
  public TestCompiler withClassOutput(Source... files) {
    return withClassOutput(List.of(files));
  }

  /** As {@link #withClassOutput(Source...)}, such as for another compilation's class files. */
  public TestCompiler withClassOutput(Collection<Source> files) {
    TestCompiler seeded = plus(Request.OLD_CLASS_OUTPUT, files);
    Fixture.requireDistinct(seeded.get(Request.OLD_CLASS_OUTPUT));
    return seeded;
  }

  /**
   * Offers compiled types to the processors, as Gradle does with unchanged ones. They must be in
   * the class output or on the class path. The compilation then needs no source.
   */
  public TestCompiler withClassesToProcess(String... qualifiedNames) {
    for (String name : qualifiedNames) {
      if (!SourceVersion.isName(name)) {
        throw new IllegalArgumentException(
            "\"" + name + "\" is no type's name. Give one such as demo.Point.");
      }
    }
    return plus(Request.CLASSES_TO_PROCESS, List.of(qualifiedNames));
  }

  /** Allows this many rounds before the last one, in place of 100. */
  public TestCompiler withRoundLimit(int rounds) {
    requirePositive("round limit", rounds);
    return with(Request.LIMITS, new Limits(rounds, get(Request.LIMITS).outputBytes()));
  }

  /**
   * Allows processors to write this many bytes in all, in place of 64 MiB. They may create 20,000
   * files, or one for every 4 KiB of the limit if that is more. They may report 100,000 messages,
   * or one for every KiB.
   */
  public TestCompiler withOutputLimit(long bytes) {
    requirePositive("output limit", bytes);
    return with(Request.LIMITS, new Limits(get(Request.LIMITS).rounds(), bytes));
  }

  /** Passes each result to a listener, even the partial result of a crash. */
  public TestCompiler withListener(Consumer<? super Compilation> listener) {
    return new TestCompiler(pipeline.withListener(Objects.requireNonNull(listener, "listener")));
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
    return finished(pipelineFor(sources).run());
  }

  /**
   * For Ringside itself: throws what {@link #compile} does for a result that is only partial.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public static Compilation finished(Compilation result) {
    Halt halt = result.recording().halt();
    if (halt instanceof Halt.Crash crash) {
      if (crash.thrown() instanceof AssertionError failure) {
        throw failure;
      }
      ProcessorId thrower = result.processors().get(crash.processor().position() - 1).id();
      throw new CrashException(crash.description(), crash.thrown(), result, thrower);
    } else if (halt instanceof Halt.EngineCrash crash) {
      throw new CrashException(crash.description(), crash.thrown(), result, null);
    } else if (halt != null) {
      throw new LimitExceededException(halt.description(), result);
    }
    return result;
  }

  /**
   * Runs a test inside the first round of a compilation, ahead of any processor, where elements and
   * types are alive. Whatever the test throws is thrown from here as it is.
   *
   * @return the finished compilation, which has failed if the sources have errors
   * @throws AssertionError if the compiler stopped before the first round
   */
  @CanIgnoreReturnValue
  public <X extends Throwable> Compilation inspect(Iterable<Source> sources, Model.Test<X> test)
      throws X {
    if (!get(Request.HOST).equals(Host.THIS_JVM)) {
      throw new IllegalArgumentException(
          "A model test needs live elements, which cannot leave another JDK's JVM. Run it with"
              + " TestCompiler.javac(), and run the tests on that JDK.");
    }
    if (!pipeline.engine().ownWorkerFlags().isEmpty()) {
      throw new IllegalArgumentException(
          "A model test needs live elements, which cannot leave the worker that "
              + pipeline.engine().name()
              + " runs in. Run it with TestCompiler.javac().");
    }
    return new ModelProcessor<>(test).runWith(this, sources);
  }

  /** As {@link #inspect(Iterable, Model.Test)}, for one source. */
  @CanIgnoreReturnValue
  public <X extends Throwable> Compilation inspect(Source source, Model.Test<X> test) throws X {
    return inspect(List.of(source), test);
  }

  /** As {@link #inspect(Iterable, Model.Test)}, for a test that needs only the class path. */
  @CanIgnoreReturnValue
  public <X extends Throwable> Compilation inspect(Model.Test<X> test) throws X {
    // No compiler starts a round without a source.
    return inspect(Source.of("final class NoFixture {}"), test);
  }

  /**
   * For Ringside itself, which varies the request in an audit.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public Pipeline pipelineFor(Iterable<Source> sources) {
    return with(
            Request.FILES,
            Fixture.of(
                    sources,
                    get(Request.CLASSES_TO_PROCESS).isEmpty(),
                    pipeline.engine().compilesKotlin())
                .files())
        .pipeline;
  }

  /**
   * For Ringside itself, which audits requests that this class does not put together.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public static TestCompiler of(Pipeline pipeline) {
    return new TestCompiler(pipeline);
  }

  /** The compiler's name and its options. */
  @Override
  public String toString() {
    return (pipeline.engine().name() + " " + String.join(" ", get(Request.OPTIONS))).strip();
  }

  private TestCompiler on(Path jdkHome) {
    return with(Request.HOST, Host.THIS_JVM.withJdk(JdkHome.checked(jdkHome)));
  }

  private <T> T get(Setting<T> setting) {
    return pipeline.request().get(setting);
  }

  private <T> TestCompiler with(Setting<T> setting, T value) {
    return new TestCompiler(pipeline.with(pipeline.request().with(setting, value)));
  }

  private <E> TestCompiler plus(Setting<List<E>> setting, Collection<? extends E> more) {
    return new TestCompiler(pipeline.with(pipeline.request().plus(setting, more)));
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
