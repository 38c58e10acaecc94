package dev.ringside.internal.workspace;

import java.lang.StackWalker.StackFrame;
import java.util.Set;
import java.util.stream.Stream;

/** Tells who is asking a file where it is. javac and processors hold the same file objects. */
final class Asker {
  private static final StackWalker STACK = StackWalker.getInstance();
  private static final Set<String> QUESTIONS =
      Set.of("isCompilerOrRingside", "getName", "toUri", "toString");

  private Asker() {}

  static boolean isCompilerOrRingside() {
    return STACK.walk(
        frames ->
            frames
                .dropWhile(Asker::passesTheQuestionOn)
                .findFirst()
                .filter(Asker::isOurs)
                .isPresent());
  }

  private static boolean passesTheQuestionOn(StackFrame frame) {
    return frame.getClassName().startsWith("java.")
        || (isOurs(frame) && QUESTIONS.contains(frame.getMethodName()));
  }

  private static boolean isOurs(StackFrame frame) {
    return Stream.of("com.sun.tools.javac.", "javax.tools.", "dev.ringside.internal.")
        .anyMatch(frame.getClassName()::startsWith);
  }
}
