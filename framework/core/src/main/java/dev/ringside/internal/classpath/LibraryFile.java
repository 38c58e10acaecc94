package dev.ringside.internal.classpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A read-only file in the JDK or on the class path. */
abstract class LibraryFile implements JavaFileObject {
  /** The path from the root of its module, jar or folder. */
  final String path;

  private final Kind kind;
  private @Nullable String binaryName;

  LibraryFile(String path) {
    this.path = path;
    this.kind = kindOf(path);
  }

  abstract byte[] content() throws IOException;

  static boolean isListed(String path, boolean withSources) {
    return path.endsWith(".class") || (withSources && path.endsWith(".java"));
  }

  static Kind kindOf(String path) {
    if (path.endsWith(Kind.CLASS.extension)) {
      return Kind.CLASS;
    }
    return path.endsWith(Kind.SOURCE.extension) ? Kind.SOURCE : Kind.OTHER;
  }

  final String binaryName() {
    if (binaryName == null) {
      binaryName = path.substring(0, path.length() - kind.extension.length()).replace('/', '.');
    }
    return binaryName;
  }

  @Override
  public final Kind getKind() {
    return kind;
  }

  @Override
  public final boolean isNameCompatible(String simpleName, Kind wanted) {
    return kind == wanted
        && path.substring(path.lastIndexOf('/') + 1).equals(simpleName + wanted.extension);
  }

  @Override
  public final InputStream openInputStream() throws IOException {
    return new ByteArrayInputStream(content());
  }

  @Override
  public final String getCharContent(boolean ignoreEncodingErrors) throws IOException {
    return new String(content(), UTF_8);
  }

  @Override
  public final Reader openReader(boolean ignoreEncodingErrors) throws IOException {
    return new StringReader(getCharContent(ignoreEncodingErrors));
  }

  @Override
  public final OutputStream openOutputStream() {
    throw new IllegalStateException(getName() + " is read-only");
  }

  @Override
  public final Writer openWriter() {
    throw new IllegalStateException(getName() + " is read-only");
  }

  /** Unknown, so that a source under test always counts as newer than a class of its name. */
  @Override
  public long getLastModified() {
    return 0;
  }

  @Override
  public final boolean delete() {
    return false;
  }

  @Override
  public final @Nullable NestingKind getNestingKind() {
    return null;
  }

  @Override
  public final @Nullable Modifier getAccessLevel() {
    return null;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof LibraryFile that
        && path.equals(that.path)
        && getName().equals(that.getName());
  }

  @Override
  public final int hashCode() {
    return path.hashCode();
  }

  @Override
  public final String toString() {
    return getName();
  }
}
