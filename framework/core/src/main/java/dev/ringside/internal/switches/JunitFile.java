package dev.ringside.internal.switches;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.MapMaker;
import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;

/** JUnit's file of settings, for tests that do not run under Ringside's extension. */
final class JunitFile {
  static final String NAME = "junit-platform.properties";

  /** As a properties file is read, in ISO-8859-1. */
  private static final String BOM = new String("\uFEFF".getBytes(UTF_8), ISO_8859_1);

  private static final Map<ClassLoader, Properties> BY_LOADER = new MapMaker().weakKeys().makeMap();

  private JunitFile() {}

  static Properties ofTheTests() {
    return BY_LOADER.computeIfAbsent(TestLoader.get(), JunitFile::read);
  }

  private static Properties read(ClassLoader loader) {
    Properties properties = new Properties();
    try (InputStream file = loader.getResourceAsStream(NAME)) {
      if (file != null) {
        properties.load(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + NAME, e);
    }
    if (properties.stringPropertyNames().stream()
        .anyMatch(key -> key.startsWith(BOM + Switch.PREFIX))) {
      throw new IllegalStateException(
          NAME
              + " starts with a byte-order mark, which hides its first line from JUnit. Save it without one.");
    }
    return properties;
  }
}
