package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/** A file object whose kind follows from its name, and whose text is UTF-8. */
abstract class ReadOnlyFile extends SimpleJavaFileObject {
  ReadOnlyFile(URI uri) {
    super(uri, kindOf(uri.getPath()));
  }

  @Override
  public abstract InputStream openInputStream() throws IOException;

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
    try (InputStream content = openInputStream()) {
      return new String(content.readAllBytes(), UTF_8);
    }
  }

  @Override
  public OutputStream openOutputStream() {
    throw new IllegalStateException(getName() + " is read-only.");
  }

  private static Kind kindOf(String path) {
    return Stream.of(Kind.SOURCE, Kind.CLASS, Kind.HTML)
        .filter(kind -> path.endsWith(kind.extension))
        .findFirst()
        .orElse(Kind.OTHER);
  }
}
