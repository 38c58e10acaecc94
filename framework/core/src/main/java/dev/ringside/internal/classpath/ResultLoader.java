package dev.ringside.internal.classpath;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads a compilation's output from memory. The output and the libraries that only the compilation
 * had come before the test's classes, as they did for the compiler.
 */
public final class ResultLoader extends URLClassLoader {
  private final Map<String, List<Source>> filesByPath = new HashMap<>();

  /** Earlier files hide later ones of the same path, except where all resources are asked for. */
  private ResultLoader(List<Source> files, List<Path> libraries, ClassLoader testLoader) {
    super(urls(libraries), testLoader);
    setDefaultAssertionStatus(true); // A check that is an assert statement must not depend on -ea.
    for (Source file : files) {
      filesByPath.computeIfAbsent(file.path(), path -> new ArrayList<>(1)).add(file);
    }
  }

  public static ResultLoader of(Request request, Recording recording) {
    List<Source> files = new ArrayList<>();
    ClassOutput.of(request.fixture(), recording).forEach(files::addAll);
    request.get(Request.LIBRARIES).forEach(files::addAll);
    for (Source source : request.get(Request.FILES)) {
      if (source.isOfALoadedClass()) {
        // The test has these classes already, and each must stay one class.
        for (String type : Declarations.of(source.text()).binaryNames().values()) {
          String path = type.replace('.', '/') + ".class";
          files.removeIf(file -> file.path().equals(path));
        }
      }
    }
    List<Path> unknownToTheTest = new ArrayList<>(request.get(Request.LIBRARY_PATH));
    unknownToTheTest.addAll(request.get(Request.CLASS_PATH));
    unknownToTheTest.addAll(request.get(Request.MODULE_PATH));
    ClassLoader testLoader = TestLoader.get();
    if (!unknownToTheTest.isEmpty()) {
      // What the test can load itself must stay one class, or casts between the two would fail.
      Set<Path> known =
          InheritedPaths.of(testLoader).stream().map(ResultLoader::real).collect(toSet());
      unknownToTheTest.removeIf(entry -> known.contains(real(entry)));
    }
    return new ResultLoader(files, unknownToTheTest, testLoader);
  }

  public static URL[] urls(List<Path> paths) {
    URL[] urls = new URL[paths.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = paths.get(i).toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return urls;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      String path = name.replace('.', '/') + ".class";
      List<Source> files = filesByPath.get(path);
      if (files != null) {
        byte[] bytes = files.get(0).bytes();
        return defineClass(name, bytes, 0, bytes.length);
      }
      boolean isOwn =
          findResource(path) != null && getPlatformClassLoader().getResource(path) == null;
      return isOwn ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    List<Source> files = filesByPath.get(name);
    URL own = files != null ? urlOf(files.get(0)) : findResource(name);
    return own != null ? own : super.getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> urls = new ArrayList<>();
    filesByPath.getOrDefault(name, List.of()).forEach(file -> urls.add(urlOf(file)));
    urls.addAll(Collections.list(findResources(name)));
    urls.addAll(Collections.list(getParent().getResources(name)));
    return Collections.enumeration(urls);
  }

  private static Path real(Path entry) {
    try {
      return entry.toRealPath();
    } catch (IOException missing) {
      return entry;
    }
  }

  private static URL urlOf(Source file) {
    URLStreamHandler handler =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
              @Override
              public void connect() {}

              @Override
              public InputStream getInputStream() {
                return new ByteArrayInputStream(file.bytes());
              }
            };
          }
        };
    try {
      return new URL("ringside", null, -1, "/" + file.path(), handler);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
