package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * An output file that the kernel does not record, since it was never written, or since a real build
 * would have no place for it. It has no content until it is closed.
 */
final class LooseFile extends ReadOnlyFile {
  private byte @Nullable [] content;

  LooseFile(URI uri) {
    super(uri);
  }

  @Override
  public InputStream openInputStream() throws IOException {
    if (content == null) {
      throw new FileNotFoundException(getName() + " was asked for, but never written.");
    }
    return new ByteArrayInputStream(content);
  }

  @Override
  public OutputStream openOutputStream() {
    return new ByteArrayOutputStream() {
      @Override
      public void close() {
        content = toByteArray();
      }
    };
  }

  @Override
  public Writer openWriter() {
    return new OutputStreamWriter(openOutputStream(), UTF_8);
  }
}
