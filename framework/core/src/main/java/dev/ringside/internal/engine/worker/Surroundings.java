package dev.ringside.internal.engine.worker;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The state of the tests' JVM that may change between tests, and that a worker follows. */
record Surroundings(Map<String, String> properties, TimeZone zone) implements Serializable {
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
          "user.dir",
          "user.language",
          "user.script",
          "user.country",
          "user.region",
          "user.variant",
          "user.extensions",
          "user.timezone");

  static Surroundings ofThisJvm() {
    Map<String, String> shared = new HashMap<>();
    System.getProperties()
        .forEach((key, value) -> {
          if (key instanceof String name && value instanceof String text && isShared(name)) {
            shared.put(name, text);
          }
        });
    return new Surroundings(shared, TimeZone.getDefault());
  }

  Surroundings in(@Nullable ZoneId otherZone) {
    return otherZone == null ? this : new Surroundings(properties, TimeZone.getTimeZone(otherZone));
  }

  /** Makes them this JVM's, which also undoes what an earlier job's processor has changed. */
  void adopt() {
    Properties own = System.getProperties();
    own.keySet().removeIf(key -> isShared(key.toString()) && !properties.containsKey(key));
    own.putAll(properties);
    TimeZone.setDefault(zone);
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
