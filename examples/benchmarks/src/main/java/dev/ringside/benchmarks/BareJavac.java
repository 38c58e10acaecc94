package dev.ringside.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.Processor;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * javac with as little around it as can be, which shows what no testing library can save. One file
 * manager serves all compilations, nothing is recorded, and no resource can be written.
 */
final class BareJavac extends ForwardingJavaFileManager<JavaFileManager> {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final BareJavac FILES = new BareJavac();

  private BareJavac() {
    super(COMPILER.getStandardFileManager(null, null, UTF_8));
  }

  static boolean compile(Map<String, String> files, Processor processor, List<String> options) {
    List<JavaFileObject> sources = new ArrayList<>();
    files.forEach((type, text) -> {
      Held source = new Held(type, JavaFileObject.Kind.SOURCE);
      source.bytes.writeBytes(text.getBytes(UTF_8));
      sources.add(source);
    });
    JavaCompiler.CompilationTask task =
        COMPILER.getTask(null, FILES, message -> {}, options, null, sources);
    task.setProcessors(List.of(processor));
    return task.call();
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new Held(className, kind);
  }

  /** An empty loader spares the search for plugins. */
  @Override
  public ClassLoader getClassLoader(Location location) {
    return new ClassLoader(null) {};
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // No file is asked for twice.
  public boolean isSameFile(FileObject a, FileObject b) {
    return a == b;
  }

  private static final class Held extends SimpleJavaFileObject {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Held(String type, Kind kind) {
      super(URI.create("held:///" + type.replace('.', '/') + kind.extension), kind);
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return bytes.toString(UTF_8);
    }
  }
}
