package dev.ringside.internal.workspace;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A new folder on disk. Closing it removes it. */
record TempFolder(Path root) implements Closeable {
  static TempFolder createIn(Path parent) throws IOException {
    return new TempFolder(Files.createTempDirectory(parent, "ringside-").toRealPath());
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
