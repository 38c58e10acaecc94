package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.request.Recipe;
import dev.ringside.internal.watching.Stubbed;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import javax.annotation.processing.Processor;

/**
 * Where a processor comes from, read while its loader is still open.
 *
 * @param discoveredIn its entry on the processor path; empty if it was given directly
 * @param gradleKind what it declares to Gradle, in lower case; empty if nothing
 * @param canBeRemade whether another JVM can make one from its class name
 */
record Provenance(
    String className, boolean isStub, String discoveredIn, String gradleKind, boolean canBeRemade) {
  static final String GRADLE_FILE = "META-INF/gradle/incremental.annotation.processors";

  static Provenance of(Processor processor) {
    Class<?> type = processor.getClass();
    CodeSource code = type.getProtectionDomain().getCodeSource();
    boolean discovered =
        type.getClassLoader() instanceof URLClassLoader loader
            && Recipe.PROCESSOR_PATH_LOADER.equals(loader.getName());
    return new Provenance(
        type.getName(),
        processor instanceof Stubbed,
        discovered && code != null ? String.valueOf(code.getLocation()) : "",
        gradleKind(type),
        Arrays.stream(type.getDeclaredConstructors()).anyMatch(c -> c.getParameterCount() == 0));
  }

  private static String gradleKind(Class<?> type) {
    try {
      for (URL file : Collections.list(type.getClassLoader().getResources(GRADLE_FILE))) {
        URLConnection connection = file.openConnection();
        connection.setUseCaches(false); // A cached jar stays open for good.
        try (InputStream in = connection.getInputStream()) {
          for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
            if (line.startsWith(type.getName() + ",")) {
              return line.substring(line.indexOf(',') + 1).strip().toLowerCase(Locale.ROOT);
            }
          }
        }
      }
      return "";
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + GRADLE_FILE + " for " + type.getName(), e);
    }
  }
}
