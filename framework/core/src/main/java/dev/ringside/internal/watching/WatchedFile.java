package dev.ringside.internal.watching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.workspace.NamedFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import javax.tools.JavaFileObject;

/** A file that a processor asked for, which reports when it is opened, written and closed. */
final class WatchedFile extends NamedFile {

  private final OutputLog log;
  private final OutputLog.OutputRequest request;

  WatchedFile(JavaFileObject file, OutputLog log, OutputLog.OutputRequest request) {
    super(file);
    this.log = log;
    this.request = request;
  }

  @Override
  public URI toUri() {
    log.located();
    return super.toUri();
  }

  @Override
  public String getName() {
    log.located();
    return super.getName();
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
}
