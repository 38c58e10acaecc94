package dev.ringside.source;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.resources.Litter;
import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.text.NearNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Reads sources from disk and from the class path, jars included. */
final class SourceFiles {
  private static final int HINT_DEPTH = 6;
  private static final int MOST_HINT_CANDIDATES = 20_000;

  private SourceFiles() {}

  static Source file(Path file) {
    if (Files.isDirectory(file)) {
      throw new IllegalArgumentException(file + " is a folder. Read it with Source.fromFolder.");
    }
    return read(FileNames.checked(file.getFileName()).toString(), file);
  }

  static List<Source> folder(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException("There is no folder " + folder.toAbsolutePath() + ".");
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> !Files.isDirectory(file) && !isLeftOut(relative(folder, file)))
          .map(file -> relative(folder, FileNames.checked(file)))
          .sorted()
          .map(path -> read(path, folder.resolve(path)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the folder " + folder, e);
    }
  }

  static Source resource(String name) {
    String path = resourcePath(name);
    return ResourceUrls.open(
        find(path),
        file -> {
          if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(
                "The resource " + name + " is a folder. Read it with Source.fromResourceFolder.");
          }
          return read(path, file);
        });
  }

  static List<Source> resourceFolder(String name) {
    return ResourceUrls.open(
        find(resourcePath(name)),
        folder -> {
          if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(
                "The resource " + name + " is a file. Read it with Source.fromResource.");
          }
          return folder(folder);
        });
  }

  private static boolean isLeftOut(String path) {
    return path.startsWith(".") || path.contains("/.") || Litter.includes(path);
  }

  private static Source read(String path, Path file) {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(
          Files.isSymbolicLink(file)
              ? "The link " + file.toAbsolutePath() + " leads to no file."
              : "There is no file " + file.toAbsolutePath() + ".");
    }
    try {
      return Source.at(path, Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }

  private static String resourcePath(String name) {
    return SourcePaths.checked(name.replaceAll("^/|/$", ""));
  }

  private static URL find(String path) {
    URL url = TestLoader.get().getResource(path);
    if (url == null) {
      throw new IllegalArgumentException(
          "There is no resource "
              + FileNames.checked(path)
              + " on the class path."
              + NearNames.hint(path, neighbours(path))
              + " Resources are named from the root of src/test/resources.");
    }
    return url;
  }

  /** The names in the class path's folders, and in any jar's folder that the path starts with. */
  private static List<String> neighbours(String path) {
    List<String> names = new ArrayList<>();
    for (String prefix : List.of("", path.substring(0, path.indexOf('/') + 1))) {
      try {
        for (URL root : Collections.list(TestLoader.get().getResources(prefix))) {
          if (!prefix.isEmpty() || root.getProtocol().equals("file")) {
            names.addAll(ResourceUrls.open(root, folder -> namesBelow(folder, prefix)));
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot search the class path for " + path, e);
      }
    }
    return names;
  }

  private static List<String> namesBelow(Path folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.walk(folder, HINT_DEPTH)) {
      return files
          .skip(1)
          .limit(MOST_HINT_CANDIDATES)
          .map(file -> prefix + relative(folder, file))
          .filter(name -> !name.endsWith(".class"))
          .toList();
    }
  }

  private static String relative(Path folder, Path file) {
    return folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/");
  }
}
