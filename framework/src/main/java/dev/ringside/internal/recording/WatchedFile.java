package dev.ringside.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A file that a processor asked for, which reports when it is opened, written and closed. */
final class WatchedFile extends ForwardingJavaFileObject<JavaFileObject> {
  final int nameHash;

  private final OutputLog log;
  private final OutputLog.Request request;

  WatchedFile(JavaFileObject file, OutputLog log, OutputLog.Request request) {
    super(file);
    this.log = log;
    this.request = request;
    this.nameHash = nameHash(file);
  }

  /** The same for two names of one file, even on a disk that ignores case. */
  static int nameHash(FileObject file) {
    return file.getName().toLowerCase(Locale.ROOT).hashCode();
  }

  JavaFileObject unwatched() {
    return fileObject;
  }

  @Override
  public Writer openWriter() throws IOException {
    return new OutputStreamWriter(openOutputStream(), UTF_8);
  }

  @Override
  public OutputStream openOutputStream() throws IOException {
    OutputStream out = fileObject.openOutputStream();
    log.opened(request, out);
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        log.count(request, 1);
        out.write(b);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        log.count(request, length);
        out.write(bytes, offset, length);
      }

      @Override
      public void flush() throws IOException {
        out.flush();
      }

      @Override
      public void close() throws IOException {
        out.close();
        log.closed(request, out);
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WatchedFile that && fileObject.equals(that.fileObject);
  }

  @Override
  public int hashCode() {
    return fileObject.hashCode();
  }

  @Override
  public String toString() {
    return fileObject.toString();
  }
}
