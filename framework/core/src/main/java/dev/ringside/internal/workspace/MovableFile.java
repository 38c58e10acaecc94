package dev.ringside.internal.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A file of a {@link MovableFolder}. Only the compiler and Ringside learn its name in memory. */
final class MovableFile extends ForwardingJavaFileObject<JavaFileObject> {
  /** Disks refuse a name of more bytes, and memory does not. */
  private static final int LONGEST_NAME = 255;

  private final MovableFolder folder;
  private final String name;
  private final boolean isCompiledClass;
  private @Nullable Path path;

  MovableFile(JavaFileObject inMemory, String name, MovableFolder folder, boolean isCompiledClass) {
    super(inMemory);
    this.isCompiledClass = isCompiledClass;
    this.name = name;
    this.folder = folder;
  }

  JavaFileObject inMemory() {
    return fileObject;
  }

  @Override
  public String getName() {
    return isAskedByTheCompiler() ? name : folder.onDisk(path()).toString();
  }

  @Override
  public URI toUri() {
    return isAskedByTheCompiler() ? folder.uriOf(name) : folder.onDisk(path()).toUri();
  }

  @Override
  public InputStream openInputStream() throws IOException {
    return Files.newInputStream(folder.current(path()));
  }

  @Override
  public Reader openReader(boolean ignoreEncodingErrors) throws IOException {
    folder.fetch(path());
    return fileObject.openReader(ignoreEncodingErrors);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
    folder.fetch(path());
    return fileObject.getCharContent(ignoreEncodingErrors);
  }

  @Override
  public OutputStream openOutputStream() throws IOException {
    if (name.substring(name.lastIndexOf('/') + 1).getBytes(UTF_8).length > LONGEST_NAME) {
      folder.onDisk(path());
    }
    return folder.openOutput(path(), fileObject, isCompiledClass);
  }

  @Override
  public Writer openWriter() throws IOException {
    return new OutputStreamWriter(openOutputStream(), UTF_8);
  }

  @Override
  public long getLastModified() {
    // A library's file has no time, so that a source of its name always counts as newer.
    return isMoved() && (getKind() != Kind.CLASS || fileObject.getLastModified() != 0)
        ? folder.current(path()).toFile().lastModified()
        : fileObject.getLastModified();
  }

  @Override
  public boolean delete() {
    return isMoved() ? folder.current(path()).toFile().delete() : fileObject.delete();
  }

  @Override
  public String toString() {
    return getName();
  }

  private boolean isAskedByTheCompiler() {
    return folder.isWritingAClass() || Asker.isCompilerOrRingside();
  }

  private boolean isMoved() {
    return folder.rootOnDisk().isPresent();
  }

  private Path path() {
    if (path == null) {
      path = folder.root.resolve(name);
    }
    return path;
  }
}
