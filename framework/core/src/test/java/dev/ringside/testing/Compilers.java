package dev.ringside.testing;

import dev.ringside.TestCompiler;

/** Both compilers, for {@code @EnumSource}. */
public enum Compilers {
  JAVAC,
  ECJ;

  public TestCompiler get() {
    return this == JAVAC ? TestCompiler.javac() : TestCompiler.ecj();
  }

  public TestCompiler inAWorker() {
    return this == JAVAC
        ? TestCompiler.javac(Workers.THIS_JDK)
        : TestCompiler.ecj(Workers.THIS_JDK);
  }
}
