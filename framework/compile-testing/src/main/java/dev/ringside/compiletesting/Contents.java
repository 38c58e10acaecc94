package dev.ringside.compiletesting;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javax.tools.JavaFileObject;

/** Reads file objects. */
final class Contents {
  private Contents() {}

  static String text(JavaFileObject file) {
    try {
      return file.getCharContent(false).toString();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file.getName(), e);
    }
  }

  static byte[] bytes(JavaFileObject file) {
    try (InputStream content = file.openInputStream()) {
      return content.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file.getName(), e);
    }
  }

  static byte[] bytes(ByteSource source) {
    try {
      return source.read();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + source, e);
    }
  }
}
