package dev.ringside.junit;

import java.util.Locale;

/** The compilers that a test can run on. */
public enum CompilerKind {
  /** The running JDK's compiler. */
  JAVAC,
  /** The Eclipse compiler, which must be on the class path. */
  ECJ;

  /** The name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
