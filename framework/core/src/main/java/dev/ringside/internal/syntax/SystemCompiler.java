package dev.ringside.internal.syntax;

import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The running JDK's javac. */
public final class SystemCompiler {
  private static final @Nullable JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  private SystemCompiler() {}

  /** Fails with the remedy if the runtime has no compiler. */
  public static void requirePresent() {
    JavaCompiler unused = get();
  }

  public static JavaCompiler get() {
    if (JAVAC == null) {
      throw new IllegalStateException(
          "The Java runtime at "
              + System.getProperty("java.home")
              + " has no compiler (the module jdk.compiler). Run the tests on a JDK.");
    }
    return JAVAC;
  }
}
