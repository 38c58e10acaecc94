package dev.ringside.internal.golden;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Resolves the links in paths that need not exist yet. */
final class RealPaths {
  private RealPaths() {}

  static Path of(Path path) {
    Path parent = path.getParent();
    try {
      return parent == null || Files.exists(path)
          ? path.toRealPath()
          : of(parent).resolve(path.getFileName());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot resolve " + path, e);
    }
  }
}
