package dev.ringside.internal.workspace;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Tells who is asking a file where it is. javac and processors hold the same file objects. */
final class Asker {
  private static final StackWalker STACK = StackWalker.getInstance();
  private static final String NAMER_OF_SOURCE_FILES = "com.sun.tools.javac.file.PathFileObject";
  private static final int USUAL_WRAPPERS = 5;
  private static final Set<String> QUESTIONS =
      Set.of("isCompilerOrRingside", "getName", "toUri", "toString");

  private Asker() {}

  static boolean isCompilerOrRingside() {
    return STACK.walk(frames -> isCompilerOrRingside(frames.iterator()));
  }

  /** javac asks once for each class, and a method's name is slow to get, so names come last. */
  private static boolean isCompilerOrRingside(Iterator<StackFrame> frames) {
    List<StackFrame> ours = new ArrayList<>();
    while (frames.hasNext()) {
      StackFrame frame = frames.next();
      String type = frame.getClassName();
      if (type.equals(NAMER_OF_SOURCE_FILES)) {
        return true;
      } else if (isOurs(type)) {
        if (ours.size() >= USUAL_WRAPPERS && asks(frame)) {
          return true;
        }
        ours.add(frame);
      } else if (!type.startsWith("java.")) {
        break;
      }
    }
    return ours.stream().anyMatch(Asker::asks);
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
