package dev.ringside.internal.classpath;

import com.google.common.base.Splitter;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jars and folders that the running test can load classes from. */
public final class InheritedPaths {
  private static final String PATCH = "--patch-module=";
  private static final List<Path> OF_THE_JVM = ofTheJvm();

  private InheritedPaths() {}

  /**
   * The entries of a loader and its parents, then the JVM's. A launcher that isolates the tests
   * keeps its own libraries on the JVM's class path, and those must not hide the tests'.
   */
  public static List<Path> of(ClassLoader testLoader) {
    List<Path> paths = new ArrayList<>();
    for (ClassLoader loader = testLoader; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader withUrls) {
        paths.addAll(0, localPaths(withUrls.getURLs()));
      }
    }
    paths.addAll(OF_THE_JVM);
    return paths;
  }

  private static List<Path> localPaths(URL[] urls) {
    List<Path> paths = new ArrayList<>();
    for (URL url : urls) {
      if (url.getProtocol().equals("file")) {
        try {
          paths.add(Path.of(url.toURI()));
        } catch (URISyntaxException notEscaped) {
          paths.add(new File(url.getPath()).toPath());
        }
      }
    }
    return paths;
  }

  private static List<Path> ofTheJvm() {
    List<Path> paths = new ArrayList<>();
    if (System.getProperty("jdk.module.path") != null) {
      // Builds patch test classes into the module under test, and only the arguments tell where.
      for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
        if (argument.startsWith(PATCH)) {
          addAll(argument.substring(argument.indexOf('=', PATCH.length()) + 1), paths);
        }
      }
      ModuleLayer.boot().configuration().modules().stream()
          .map(ResolvedModule::reference)
          .flatMap(module -> module.location().stream())
          .filter(location -> "file".equals(location.getScheme()))
          .sorted(URI::compareTo)
          .forEach(location -> paths.add(Path.of(location)));
    }
    addAll(System.getProperty("java.class.path", ""), paths);
    return List.copyOf(paths);
  }

  private static void addAll(String searchPath, List<Path> paths) {
    for (String entry : Splitter.on(File.pathSeparator).omitEmptyStrings().split(searchPath)) {
      paths.add(Path.of(entry).toAbsolutePath());
    }
  }
}
