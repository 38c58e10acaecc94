package dev.ringside.cli;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.source.Source;
import java.nio.file.Path;
import javax.annotation.processing.Processor;

/** What {@code --compiler} chooses from. */
enum CompilerChoice {
  JAVAC,
  KAPT,
  KSP;

  /** In a JVM of their own, processors cannot end this one or choose its status. */
  TestCompiler inAWorker() {
    Path jdk = Path.of(System.getProperty("java.home"));
    if (this == JAVAC) {
      return TestCompiler.javac(jdk).sharingProcessorPath();
    }
    try {
      return TestCompiler.of(Pipeline.ofKotlin(this == KAPT ? Engines.KAPT : Engines.KSP, jdk));
    } catch (IllegalStateException missing) {
      throw new IllegalArgumentException(
          missing.getMessage() + "\nName their jars, and those that they need, with --kotlin-path.",
          missing);
    }
  }

  boolean compiles(Source file) {
    return this == JAVAC ? file.isJava() : file.isCode();
  }

  /** The interface under which a path registers what this compiler runs. */
  String service() {
    return this == KSP ? ProviderCarrier.PROVIDER : Processor.class.getName();
  }
}
