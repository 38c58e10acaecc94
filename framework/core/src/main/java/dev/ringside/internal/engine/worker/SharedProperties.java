package dev.ringside.internal.engine.worker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The system properties that a worker takes over. Builds set many of them after the JVM starts. */
final class SharedProperties {
  /** These describe a JVM and its platform, so each JVM keeps its own. */
  private static final List<String> OF_A_JVM =
      List.of(
          "java.",
          "jdk.",
          "sun.",
          "com.sun.",
          "os.",
          "file.",
          "line.separator",
          "path.separator",
          "native.encoding",
          "stdin.encoding",
          "stdout.encoding",
          "stderr.encoding",
          "user.language",
          "user.script",
          "user.country",
          "user.region",
          "user.variant",
          "user.extensions",
          "user.timezone");

  private Set<?> adopted = ofThisJvm().keySet();

  static Map<String, String> ofThisJvm() {
    Map<String, String> shared = new HashMap<>();
    System.getProperties()
        .forEach(
            (key, value) -> {
              if (key instanceof String name && value instanceof String text && isShared(name)) {
                shared.put(name, text);
              }
            });
    return shared;
  }

  /** Sets the parent's properties, and clears those that it has cleared. */
  void adopt(Map<?, ?> parents) {
    adopted.stream()
        .filter(key -> !parents.containsKey(key))
        .forEach(System.getProperties()::remove);
    System.getProperties().putAll(parents);
    adopted = parents.keySet();
  }

  private static boolean isShared(String name) {
    for (String prefix : OF_A_JVM) {
      if (name.startsWith(prefix)) {
        return false;
      }
    }
    return true;
  }
}
