package dev.ringside.compiletesting;

import java.io.File;
import javax.annotation.processing.Processor;

/** The settings of the older, chained assertions. */
public interface ProcessedCompileTesterFactory {
  /** Adds options to {@code -Xlint} and those of earlier calls. */
  ProcessedCompileTesterFactory withCompilerOptions(Iterable<String> options);

  /** As {@link #withCompilerOptions(Iterable)}. */
  ProcessedCompileTesterFactory withCompilerOptions(String... options);

  /**
   * Compiles against the jars and folders of a loader and its parents.
   *
   * @deprecated Few loaders tell their files. Use {@link #withClasspath}.
   */
  @Deprecated
  ProcessedCompileTesterFactory withClasspathFrom(ClassLoader classloader);

  /** Compiles against these jars and folders in place of the test's. */
  ProcessedCompileTesterFactory withClasspath(Iterable<File> classPath);

  /** Goes on with assertions about a compilation with these processors. */
  CompileTester processedWith(Processor first, Processor... rest);

  /** As {@link #processedWith(Processor, Processor...)}. */
  CompileTester processedWith(Iterable<? extends Processor> processors);
}
