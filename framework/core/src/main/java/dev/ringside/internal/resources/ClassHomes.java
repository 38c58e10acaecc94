package dev.ringside.internal.resources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds where a build has put a class and its resources, and where its source is. */
public final class ClassHomes {
  private static final List<String> LANGUAGES = List.of("java", "kotlin", "groovy", "scala");

  private ClassHomes() {}

  /** The jar, or the folders that the build would put into one jar. */
  public static List<Path> of(Class<?> type) {
    Path home = homeOf(type);
    List<Path> parts = new ArrayList<>(List.of(home));
    String path = home.toString().replace('\\', '/');
    if (path.matches(".*/classes/(" + String.join("|", LANGUAGES) + ")/[^/]+")) {
      Path sourceSet = home.getFileName();
      LANGUAGES.forEach(
          language -> parts.add(home.resolve("../../" + language).resolve(sourceSet)));
      parts.add(home.resolve("../../../resources").resolve(sourceSet));
    } else if (path.matches(".*/out/(production|test)/classes")) {
      parts.add(home.resolveSibling("resources"));
    }
    return parts.stream().map(Path::normalize).distinct().filter(Files::exists).toList();
  }

  /** The file of a top-level class, in the nearest folder above its class file that has a src. */
  public static Path sourceOf(Class<?> type) {
    if (type.getEnclosingClass() != null) {
      throw new IllegalArgumentException(
          type.getName() + " is nested. A fixture is a whole file, so give a top-level class.");
    }
    String file = type.getName().replace('.', '/') + ".java";
    Path module = homeOf(type);
    while (module != null && !Files.isDirectory(module.resolve("src"))) {
      module = module.getParent();
    }
    List<Path> found = module == null ? List.of() : inSourceSets(module.resolve("src"), file);
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          "Expected one src/*/java/"
              + file
              + " in the module of "
              + homeOf(type)
              + ", but found "
              + (found.isEmpty() ? "none" : found)
              + ".");
    }
    return found.get(0);
  }

  private static List<Path> inSourceSets(Path src, String file) {
    try (Stream<Path> sets = Files.list(src)) {
      return sets.map(set -> set.resolve("java").resolve(file)).filter(Files::exists).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list " + src, e);
    }
  }

  private static Path homeOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null
        || source.getLocation() == null
        || !source.getLocation().getProtocol().equals("file")) {
      throw new IllegalArgumentException(
          type.getName() + " comes from no jar or folder. Leave it out.");
    }
    return ResourceUrls.open(source.getLocation(), path -> path);
  }
}
