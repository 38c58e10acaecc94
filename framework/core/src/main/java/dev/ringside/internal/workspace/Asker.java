package dev.ringside.internal.workspace;

import java.lang.StackWalker.StackFrame;
import java.util.Set;

/** Tells who is asking a file where it is. javac and processors hold the same file objects. */
final class Asker {
  private static final StackWalker STACK = StackWalker.getInstance();
  private static final Set<String> QUESTIONS =
      Set.of("isCompilerOrRingside", "isAskedByTheCompiler", "getName", "toUri", "toString");

  private Asker() {}

  static boolean isCompilerOrRingside() {
    return STACK.walk(frames ->
        frames
            .filter(frame -> !frame.getClassName().startsWith("java."))
            .takeWhile(frame -> isOurs(frame.getClassName()))
            .anyMatch(Asker::asks));
  }

  /** Any other method only passes the question on. */
  private static boolean asks(StackFrame frame) {
    return !QUESTIONS.contains(frame.getMethodName());
  }

  private static boolean isOurs(String type) {
    return type.startsWith("dev.ringside.internal.")
        || type.startsWith("javax.tools.")
        || type.startsWith("com.sun.tools.javac.");
  }
}
