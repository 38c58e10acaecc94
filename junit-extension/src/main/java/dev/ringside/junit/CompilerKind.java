package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Engines;
import java.nio.file.Path;

/** The compilers that a test can run on. */
public enum CompilerKind {
  /** The JDK's compiler. */
  JAVAC(Engines.JAVAC),
  /** The Eclipse compiler, which must be on the class path. */
  ECJ(Engines.ECJ);

  private final String engineName;

  CompilerKind(String engineName) {
    this.engineName = engineName;
  }

  /** The name that markers, options and golden overrides use, such as {@code javac}. */
  @Override
  public String toString() {
    return engineName;
  }

  TestCompiler onThisJdk() {
    return switch (this) {
      case JAVAC -> TestCompiler.javac();
      case ECJ -> TestCompiler.ecj();
    };
  }

  TestCompiler on(Path jdkHome) {
    return switch (this) {
      case JAVAC -> TestCompiler.javac(jdkHome);
      case ECJ -> TestCompiler.ecj(jdkHome);
    };
  }
}
