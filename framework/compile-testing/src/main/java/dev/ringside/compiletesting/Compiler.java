package dev.ringside.compiletesting;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;

/**
 * Compiles file objects with annotation processors. It is immutable, and each {@code with…} method
 * returns a compiler in which one setting is replaced.
 */
public abstract class Compiler {
  /** Only {@link #javac} and {@link #compiler} make compilers. */
  public Compiler() {}

  /** The running JDK's compiler. */
  public static Compiler javac() {
    return compiler(SystemCompiler.get());
  }

  /** A given compiler: javac, one that passes its work on to javac, or the Eclipse compiler. */
  public static Compiler compiler(JavaCompiler javaCompiler) {
    return new ConfiguredCompiler(
        requireNonNull(javaCompiler),
        ImmutableList.of(),
        ImmutableList.of(),
        Optional.empty(),
        Optional.empty());
  }

  abstract JavaCompiler javaCompiler();

  /** The processors, in the order in which they run. */
  public abstract ImmutableList<Processor> processors();

  /** The command-line options. */
  public abstract ImmutableList<String> options();

  /** The class path; empty if it is the test's. */
  public abstract Optional<ImmutableList<File>> classPath();

  /** The processor path, if one is set. */
  public abstract Optional<ImmutableList<File>> annotationProcessorPath();

  /** Runs these processors in place of any earlier ones. */
  public final Compiler withProcessors(Processor... processors) {
    return withProcessors(List.of(processors));
  }

  /** As {@link #withProcessors(Processor...)}. */
  public final Compiler withProcessors(Iterable<? extends Processor> processors) {
    return new ConfiguredCompiler(
        javaCompiler(),
        ImmutableList.copyOf(processors),
        options(),
        classPath(),
        annotationProcessorPath());
  }

  /** Passes the text of each of these as an option, in place of any earlier options. */
  public final Compiler withOptions(Object... options) {
    return withOptions(List.of(options));
  }

  /** As {@link #withOptions(Object...)}. */
  public final Compiler withOptions(Iterable<? extends Object> options) {
    ImmutableList<String> words =
        Streams.stream(options).map(Object::toString).collect(toImmutableList());
    return new ConfiguredCompiler(
        javaCompiler(), processors(), words, classPath(), annotationProcessorPath());
  }

  /**
   * Compiles against the jars and folders of a loader and its parents.
   *
   * @throws IllegalArgumentException if one of the loaders does not tell its files
   * @deprecated Few loaders tell their files. Use {@link #withClasspath}.
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // What it calls is not public.
  public final Compiler withClasspathFrom(ClassLoader loader) {
    return withClasspath(SearchPaths.of(loader));
  }

  /** Compiles against these jars and folders in place of the test's. */
  public final Compiler withClasspath(Iterable<File> classPath) {
    return new ConfiguredCompiler(
        javaCompiler(),
        processors(),
        options(),
        Optional.of(ImmutableList.copyOf(classPath)),
        annotationProcessorPath());
  }

  /**
   * Sets the path on which processors find resources and javac finds plugins. No processor is
   * discovered there.
   */
  public final Compiler withAnnotationProcessorPath(Iterable<File> path) {
    return new ConfiguredCompiler(
        javaCompiler(),
        processors(),
        options(),
        classPath(),
        Optional.of(ImmutableList.copyOf(path)));
  }

  /**
   * Compiles the files, and the sources that they need from the class path. What a processor throws
   * is the cause of a {@link RuntimeException}.
   *
   * @throws IllegalArgumentException if the compiler rejects an option or a file
   * @throws IllegalStateException if there is no file
   */
  public final Compilation compile(JavaFileObject... files) {
    return compile(List.of(files));
  }

  /** As {@link #compile(JavaFileObject...)}. */
  public final Compilation compile(Iterable<? extends JavaFileObject> files) {
    Translation translation = new Translation(this, new Inputs(files));
    return SuiteAudit.isOn()
        ? SuiteAudit.runAndAudit(translation, processors())
        : translation.run();
  }
}
