package dev.ringside.compiletesting;

import com.sun.source.util.JavacTask;
import dev.ringside.internal.engine.ForwardingDiagnostic;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/**
 * Stands between the kernel and javac. It adds the options that the kernel would refuse, and hands
 * javac the test's own file objects, so that each keeps its name and its URI.
 */
final class JavacFront implements JavaCompiler {
  private final JavaCompiler javac;
  private final List<String> options;
  private final List<JavaFileObject> ownFiles;
  private final Observations observations;

  /** With no files of the test's own, javac gets the kernel's files, those for output too. */
  JavacFront(
      JavaCompiler javac,
      List<String> options,
      List<JavaFileObject> ownFiles,
      Observations observations) {
    this.observations = observations;
    this.javac = javac;
    this.options = options;
    this.ownFiles = ownFiles;
  }

  @Override
  public CompilationTask getTask(
      Writer out,
      JavaFileManager manager,
      DiagnosticListener<? super JavaFileObject> listener,
      Iterable<String> kernelOptions,
      Iterable<String> classes,
      Iterable<? extends JavaFileObject> copies) {
    IdentityHashMap<JavaFileObject, JavaFileObject> copyOf = new IdentityHashMap<>();
    Iterator<? extends JavaFileObject> rest = copies.iterator();
    ownFiles.forEach(file -> copyOf.putIfAbsent(file, rest.next()));
    List<String> all = new ArrayList<>(options);
    kernelOptions.forEach(all::add);
    CompilationTask task =
        javac.getTask(
            out,
            ownFiles.isEmpty() ? manager : new MemoryFiles(manager, ownFiles, observations),
            diagnostic -> {
              observations.reported(diagnostic);
              JavaFileObject source = diagnostic.getSource();
              JavaFileObject copy =
                  source instanceof MemoryFile shown ? shown.content() : copyOf.get(source);
              listener.report(copy == null ? diagnostic : new Moved(diagnostic, copy));
            },
            all,
            classes,
            ownFiles.isEmpty() ? copies : ownFiles);
    if (!(task instanceof JavacTask)) {
      throw new UnsupportedOperationException(
          "Ringside runs javac and the Eclipse compiler, but "
              + javac.getClass().getName()
              + " is neither, and does not return javac's own task.");
    }
    return task;
  }

  @Override
  public StandardJavaFileManager getStandardFileManager(
      DiagnosticListener<? super JavaFileObject> listener, Locale locale, Charset charset) {
    return javac.getStandardFileManager(listener, locale, charset);
  }

  @Override
  public int isSupportedOption(String option) {
    return javac.isSupportedOption(option);
  }

  @Override
  public int run(InputStream in, OutputStream out, OutputStream err, String... arguments) {
    return javac.run(in, out, err, arguments);
  }

  @Override
  public Set<SourceVersion> getSourceVersions() {
    return javac.getSourceVersions();
  }

  /** A diagnostic as it would be about the kernel's copy of its file. */
  private record Moved(Diagnostic<? extends JavaFileObject> original, JavaFileObject copy)
      implements ForwardingDiagnostic {
    @Override
    public JavaFileObject getSource() {
      return copy;
    }
  }
}
