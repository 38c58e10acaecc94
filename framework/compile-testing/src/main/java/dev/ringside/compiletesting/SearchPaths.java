package dev.ringside.compiletesting;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.ringside.internal.classpath.InheritedPaths;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Reads class paths from texts and from loaders. */
final class SearchPaths {
  private SearchPaths() {}

  static List<File> split(String path) {
    return Splitter.on(File.pathSeparator).splitToList(path).stream().map(File::new).toList();
  }

  static String join(List<File> files) {
    return files.stream().map(File::getPath).collect(joining(File.pathSeparator));
  }

  /** A loader's own entries come before its parent's. */
  static Set<File> of(ClassLoader first) {
    Set<File> files = new LinkedHashSet<>();
    for (ClassLoader loader = first;
        !ClassLoader.getPlatformClassLoader().equals(loader);
        loader = loader.getParent()) {
      if (ClassLoader.getSystemClassLoader().equals(loader)) {
        files.addAll(split(System.getProperty("java.class.path")));
      } else if (loader instanceof URLClassLoader withUrls
          && Stream.of(withUrls.getURLs()).allMatch(url -> url.getProtocol().equals("file"))) {
        InheritedPaths.localPaths(withUrls.getURLs()).forEach(path -> files.add(path.toFile()));
      } else {
        throw new IllegalArgumentException(
            "Cannot tell the class path of "
                + first
                + ", since "
                + (loader == null ? "the bootstrap loader" : loader)
                + " is no URLClassLoader over files. Name the files with withClasspath.");
      }
    }
    return files;
  }

  /** javac passes over entries that are missing or are no archives, and the kernel refuses them. */
  static List<Path> usable(List<File> files) {
    return files.stream()
        .map(File::getAbsoluteFile)
        .filter(file -> file.isDirectory() || (file.isFile() && isAnArchive(file)))
        .map(File::toPath)
        .toList();
  }

  private static boolean isAnArchive(File file) {
    if (file.getName().endsWith(".jar")) {
      return true;
    }
    try {
      new ZipFile(file).close();
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
