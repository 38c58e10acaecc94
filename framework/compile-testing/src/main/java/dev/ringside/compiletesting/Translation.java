package dev.ringside.compiletesting;

import dev.ringside.TestCompiler;
import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.UsedProcessors;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;

/** One call of {@link Compiler#compile} as a request to the kernel, and the way back. */
final class Translation {
  /** compile-testing has no limits. These still end a processor that would never stop. */
  private static final Limits GENEROUS = new Limits(10_000, 1L << 30);

  /** The kernel lifts javac's caps on messages. */
  private static final List<String> USUAL_CAPS = List.of("-Xmaxerrs", "100", "-Xmaxwarns", "100");

  private final Compiler compiler;
  private final Inputs inputs;
  private final SortedOptions options;
  private final boolean isJavac;

  Translation(Compiler compiler, Inputs inputs) {
    if (inputs.files().isEmpty()) {
      throw new IllegalStateException("There are no source files to compile.");
    }
    this.compiler = compiler;
    this.inputs = inputs;
    this.options = new SortedOptions(compiler);
    this.isJavac = !compiler.javaCompiler().getClass().getName().startsWith("org.eclipse.jdt.");
  }

  Compilation run() {
    List<ProcessorSpec> processors = new ArrayList<>();
    for (Processor processor : compiler.processors()) {
      UsedProcessors.exempt(processor);
      processors.add(new ProcessorSpec.Given(processor));
    }
    Observations observations = new Observations();
    JavaCompiler front =
        new JavacFront(
            compiler.javaCompiler(), options.forJavacAlone(), inputs.files(), observations);
    Pipeline plain = pipeline(unused -> front, processors);
    Request request = plain.request().with(Request.FINDS_SOURCES, true);
    if (isJavac) {
      request =
          request.with(Request.OPTIONS, USUAL_CAPS).plus(Request.OPTIONS, options.forTheKernel());
    }
    dev.ringside.result.Compilation result;
    try {
      // Processors get the default locale. A pipeline would start another JVM for that.
      Host here = Host.THIS_JVM.withLocale(Locale.getDefault());
      result =
          dev.ringside.result.Compilation.of(
              request, plain.engine().run(request.with(Request.HOST, here)));
    } catch (IllegalArgumentException rejected) {
      // Tests expect javac's own exception, for which the kernel has other words.
      throw rejected.getCause() instanceof RuntimeException ofJavac ? ofJavac : rejected;
    }
    throwIfHalted(result);
    return new Compilation(compiler, inputs, result, observations);
  }

  /**
   * The same compilation for an audit, with nothing that must stay in this JVM. It finds no sources
   * on any path, since a check that takes a source away would get it back from there. Those that
   * javac found come as classes.
   */
  Pipeline forAnAudit(List<ProcessorSpec> processors, dev.ringside.result.Compilation result) {
    Pipeline plain =
        pipeline(new WithOptions(options.forJavacAloneWithoutSourcePath()), processors);
    return plain.with(
        plain
            .request()
            .with(Request.FILES, inputs.inPackageFolders())
            .with(Request.LIBRARIES, List.of(classesOfFoundSources(result))));
  }

  private static List<Source> classesOfFoundSources(dev.ringside.result.Compilation result) {
    Set<String> own = new HashSet<>();
    Stream.concat(
            result.sources().stream(), result.generatedFiles().stream().map(GeneratedFile::content))
        .filter(Source::isJava)
        .map(source -> Declarations.of(source.text()))
        .forEach(declared -> declared.types().forEach(type -> own.add(declared.folder() + type)));
    return result.classFiles().stream()
        .filter(file -> !file.path().endsWith("-info.class"))
        .filter(file ->
            own.stream()
                .noneMatch(type ->
                    file.path().equals(type + ".class") || file.path().startsWith(type + "$")))
        .toList();
  }

  private record WithOptions(List<String> options) implements JavacEngine.Front {
    @Override
    public JavaCompiler apply(JavaCompiler javac) {
      return new JavacFront(javac, options, List.of(), new Observations());
    }
  }

  private Pipeline pipeline(JavacEngine.Front front, List<ProcessorSpec> processors) {
    Optional<List<Path>> classPath = options.classPath();
    Request request =
        Request.DEFAULT
            .with(Request.FILES, inputs.sources())
            .with(Request.PROCESSORS, processors)
            .with(Request.OPTIONS, options.forTheKernel())
            .with(Request.INHERITS_CLASS_PATH, classPath.isEmpty())
            .with(Request.CLASS_PATH, classPath.orElse(List.of()))
            .with(Request.LIMITS, GENEROUS);
    if (isJavac) {
      JavacEngine.startLoading();
      return Pipeline.of(new JavacEngine(front)).with(request);
    }
    // The kernel refuses these with their remedies.
    return TestCompiler.ecj()
        .pipelineFor(inputs.sources())
        .with(request.plus(Request.OPTIONS, options.forJavacAlone()));
  }

  /** Throws what javac's task throws, with the transcript as a suppressed exception. */
  private static void throwIfHalted(dev.ringside.result.Compilation result) {
    Halt halt = result.recording().halt();
    if (halt == null) {
      return;
    }
    CompilationFailureException story =
        new CompilationFailureException(halt.description() + "\n\n" + result.transcript());
    RuntimeException thrown;
    if (halt instanceof Halt.Crash crash) {
      if (crash.thrown().getClass().getName().endsWith("Symbol$CompletionFailure")) {
        return; // javac turns a class that a processor cannot load into an ordinary error.
      }
      thrown = new RuntimeException(crash.thrown());
    } else if (halt instanceof Halt.EngineCrash crash
        && crash.thrown() instanceof RuntimeException ofJavac) {
      thrown = ofJavac;
    } else {
      throw story;
    }
    thrown.addSuppressed(story);
    throw thrown;
  }
}
