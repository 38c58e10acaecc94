package dev.ringside.compiletesting;

import com.google.common.collect.ImmutableList;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Compiler}. */
final class ConfiguredCompiler extends Compiler {
  private final JavaCompiler javaCompiler;
  private final ImmutableList<Processor> processors;
  private final ImmutableList<String> options;
  private final Optional<ImmutableList<File>> classPath;
  private final Optional<ImmutableList<File>> processorPath;

  ConfiguredCompiler(
      JavaCompiler javaCompiler,
      ImmutableList<Processor> processors,
      ImmutableList<String> options,
      Optional<ImmutableList<File>> classPath,
      Optional<ImmutableList<File>> processorPath) {
    this.javaCompiler = javaCompiler;
    this.processors = processors;
    this.options = options;
    this.classPath = classPath;
    this.processorPath = processorPath;
  }

  @Override
  JavaCompiler javaCompiler() {
    return javaCompiler;
  }

  @Override
  public ImmutableList<Processor> processors() {
    return processors;
  }

  @Override
  public ImmutableList<String> options() {
    return options;
  }

  @Override
  public Optional<ImmutableList<File>> classPath() {
    return classPath;
  }

  @Override
  public Optional<ImmutableList<File>> annotationProcessorPath() {
    return processorPath;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConfiguredCompiler that && settings().equals(that.settings());
  }

  @Override
  public int hashCode() {
    return settings().hashCode();
  }

  @Override
  public String toString() {
    return "compiler with the processors " + processors + " and the options " + options;
  }

  private List<Object> settings() {
    return List.of(javaCompiler, processors, options, classPath, processorPath);
  }
}
