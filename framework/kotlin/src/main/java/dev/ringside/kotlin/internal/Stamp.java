package dev.ringside.kotlin.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What changes when a file does. */
record Stamp(long size, FileTime changed, @Nullable Object identity) {
  /** Within this time a file can change again without a new time. */
  private static final long MILLIS_TO_SETTLE = 2_000;

  static Stamp of(Path file) {
    try {
      BasicFileAttributes is = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(is.size(), is.lastModifiedTime(), is.fileKey());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A stamp that equals no other if the file is too new to be trusted. */
  static Stamp ofSettled(Path file) {
    Stamp stamp = of(file);
    boolean isSettled = System.currentTimeMillis() - stamp.changed.toMillis() > MILLIS_TO_SETTLE;
    return isSettled ? stamp : new Stamp(stamp.size, stamp.changed, new Object());
  }
}
