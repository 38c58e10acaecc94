package dev.ringside.internal.variations;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.io.Closer;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.ringside.internal.classpath.CachingFileManager;
import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.classpath.PluginLoader;
import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Resolves sources with this JVM's javac against a request's libraries. It runs no processor and
 * writes no class. Modules are read as if they were one class path.
 */
public final class Resolver {

  record Resolution(List<ResolvedFile> files, boolean parsed, Errors errors, ClassPath classPath) {}

  private final Request request;

  public Resolver(Request request) {
    this.request = request;
  }

  public Errors errorsIn(List<Source> sources, String... options) {
    return read(sources, Resolution::errors, options);
  }

  <T> T read(List<Source> sources, Function<Resolution, T> reader, String... options) {
    try (Closer closer = Closer.create()) {
      List<String> errors = new ArrayList<>();
      DiagnosticListener<JavaFileObject> listener =
          message -> {
            if (message.getKind() == Diagnostic.Kind.ERROR) {
              errors.add(message.getCode());
            }
          };
      JavaCompiler javac = SystemCompiler.get();
      ClassPath classPath = classPath(closer);
      StandardJavaFileManager standard =
          closer.register(javac.getStandardFileManager(listener, Locale.ROOT, UTF_8));
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      List<Source> read =
          sources.stream().filter(file -> file.isJava() && !isModuleInfo(file)).toList();
      if (read.isEmpty()) {
        return reader.apply(new Resolution(List.of(), true, new Errors(errors), classPath));
      }
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(),
                  new CachingFileManager(standard, classPath, PluginLoader.OF_THE_JVM),
                  listener,
                  Lists.asList("-proc:none", options),
                  null,
                  read.stream().map(Resolver::fileObject).toList());
      List<ResolvedFile> files = new ArrayList<>();
      for (CompilationUnitTree unit : task.parse()) {
        Source source = read.get(files.size());
        files.add(new ResolvedFile(source, source.text(), unit, task));
      }
      boolean parsed = errors.isEmpty();
      if (parsed) {
        task.analyze();
      }
      return reader.apply(new Resolution(files, parsed, new Errors(errors), classPath));
    } catch (IOException e) {
      Interrupts.requireNone(e);
      throw new UncheckedIOException("Cannot read the fixture's libraries", e);
    }
  }

  static boolean isModuleInfo(Source source) {
    return source.path().endsWith("module-info.java");
  }

  private ClassPath classPath(Closer closer) throws IOException {
    ClassPath classPath = new ClassPath(Runtime.version().feature(), List.of(), false);
    List<List<Source>> libraries = request.get(Request.LIBRARIES);
    if (!libraries.isEmpty()) {
      Workspace workspace =
          closer.register(Workspace.inMemory(request.get(Request.SCRATCH_FOLDER)));
      for (int i = 0; i < libraries.size(); i++) {
        classPath.add(workspace.addFolder("library" + i, libraries.get(i)));
      }
    }
    closer.register(classPath);
    for (Path entry : request.get(Request.MODULE_PATH)) {
      ModuleFinder.of(entry).findAll().stream()
          .flatMap(module -> module.location().stream())
          .sorted()
          .forEach(location -> classPath.add(Path.of(location)));
    }
    request.get(Request.LIBRARY_PATH).forEach(classPath::add);
    request.get(Request.CLASS_PATH).forEach(classPath::add);
    if (request.get(Request.INHERITS_CLASS_PATH)) {
      classPath.addInherited(TestLoader.get());
    }
    return classPath;
  }

  private static JavaFileObject fileObject(Source source) {
    return new SimpleJavaFileObject(URI.create("fixture:/source"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.text();
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return ("/" + source.path()).endsWith("/" + simpleName + kind.extension);
      }
    };
  }
}
