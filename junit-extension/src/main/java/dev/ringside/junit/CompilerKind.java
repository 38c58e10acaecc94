package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.pipeline.Pipeline;
import java.nio.file.Path;

/** The compilers that a test can run on. */
public enum CompilerKind {
  /** The JDK's compiler. */
  JAVAC(Engines.JAVAC),
  /** The Eclipse compiler, which must be on the class path. */
  ECJ(Engines.ECJ),
  /** kapt, which needs ringside-kotlin and Kotlin's compiler on the class path. */
  KAPT(Engines.KAPT),
  /** KSP, which needs those and its own jars. It runs a test's providers, and no processors. */
  KSP(Engines.KSP);

  private final String engineName;

  CompilerKind(String engineName) {
    this.engineName = engineName;
  }

  /** The name that markers, options and golden overrides use, such as {@code javac}. */
  @Override
  public String toString() {
    return engineName;
  }

  boolean compilesKotlin() {
    return this == KAPT || this == KSP;
  }

  TestCompiler onThisJdk() {
    return switch (this) {
      case JAVAC -> TestCompiler.javac();
      case ECJ -> TestCompiler.ecj();
      case KAPT, KSP -> TestCompiler.of(Pipeline.ofKotlin(engineName, null));
    };
  }

  TestCompiler on(Path jdkHome) {
    return switch (this) {
      case JAVAC -> TestCompiler.javac(jdkHome);
      case ECJ -> TestCompiler.ecj(jdkHome);
      case KAPT, KSP -> TestCompiler.of(Pipeline.ofKotlin(engineName, jdkHome));
    };
  }
}
