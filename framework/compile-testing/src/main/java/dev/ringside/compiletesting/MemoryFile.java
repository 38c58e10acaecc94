package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** An output file under the name that compile-testing gives it, and with its exceptions. */
final class MemoryFile extends ForwardingJavaFileObject<JavaFileObject> {
  private interface Read<T> {
    T run() throws IOException;
  }

  private final URI uri;

  MemoryFile(URI uri, JavaFileObject content) {
    super(content);
    this.uri = uri;
  }

  JavaFileObject content() {
    return fileObject;
  }

  @Override
  public URI toUri() {
    return uri;
  }

  @Override
  public String getName() {
    return uri.getPath();
  }

  @Override
  public InputStream openInputStream() throws IOException {
    return ifItExists(fileObject::openInputStream);
  }

  @Override
  public Reader openReader(boolean ignoreEncodingErrors) throws IOException {
    return new InputStreamReader(openInputStream(), UTF_8);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
    return ifItExists(() -> fileObject.getCharContent(ignoreEncodingErrors));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MemoryFile that && uri.equals(that.uri);
  }

  @Override
  public int hashCode() {
    return uri.hashCode();
  }

  @Override
  public String toString() {
    return getName();
  }

  private <T> T ifItExists(Read<T> read) throws IOException {
    try {
      return read.run();
    } catch (NoSuchFileException e) {
      throw new FileNotFoundException(getName());
    }
  }
}
