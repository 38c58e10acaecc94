package dev.ringside.internal.classpath;

import com.google.common.base.Splitter;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The jars and folders that the running test can load classes from. */
public final class InheritedPaths {
  private static final String PATCH = "--patch-module=";
  private static final List<Path> MODULES = modulesOfTheJvm();
  private static final List<Path> CLASS_PATH = split(System.getProperty("java.class.path", ""));

  private InheritedPaths() {}

  /**
   * The entries of a loader and its parents, then the JVM's. A launcher that isolates the tests
   * keeps its own libraries on the JVM's class path, and those must not hide the tests'.
   */
  public static List<Path> of(ClassLoader testLoader) {
    List<Path> paths = ofLoaders(testLoader);
    paths.addAll(MODULES);
    paths.addAll(CLASS_PATH);
    return paths;
  }

  /** As {@link #of}, without the modules and their patches. */
  public static List<Path> classPathOf(ClassLoader testLoader) {
    List<Path> paths = ofLoaders(testLoader);
    paths.addAll(CLASS_PATH);
    return paths;
  }

  /** The modules of this JVM that come from its module path. */
  public static List<ModuleReference> applicationModules() {
    return ModuleLayer.boot().configuration().modules().stream()
        .map(ResolvedModule::reference)
        .filter(
            module -> module.location().filter(uri -> "file".equals(uri.getScheme())).isPresent())
        .sorted(Comparator.comparing(module -> module.location().orElseThrow()))
        .toList();
  }

  private static List<Path> ofLoaders(ClassLoader testLoader) {
    List<Path> paths = new ArrayList<>();
    for (ClassLoader loader = testLoader; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader withUrls) {
        paths.addAll(0, localPaths(withUrls.getURLs()));
      }
    }
    return paths;
  }

  /** The files among these URLs. */
  public static List<Path> localPaths(URL[] urls) {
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

  private static List<Path> modulesOfTheJvm() {
    List<Path> paths = new ArrayList<>();
    if (System.getProperty("jdk.module.path") != null) {
      // Builds patch test classes into the module under test, and only the arguments tell where.
      for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
        if (argument.startsWith(PATCH)) {
          paths.addAll(split(argument.substring(argument.indexOf('=', PATCH.length()) + 1)));
        }
      }
      applicationModules().forEach(module -> paths.add(Path.of(module.location().orElseThrow())));
    }
    return List.copyOf(paths);
  }

  private static List<Path> split(String searchPath) {
    return Splitter.on(File.pathSeparator).omitEmptyStrings().splitToList(searchPath).stream()
        .map(entry -> Path.of(entry).toAbsolutePath())
        .toList();
  }
}
