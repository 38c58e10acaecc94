package dev.ringside.internal.golden;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.resources.Litter;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a golden folder holds, without litter and notes.
 *
 * @param byPath the files, by their paths in the folder
 * @param overrides the names of the override folders, empty ones too
 */
record GoldenFiles(SortedMap<String, Source> byPath, Set<String> overrides) {
  static final String NOTES = "@notes/";

  /** In an override, this ending takes a file of the layers below away. */
  static final String ABSENT = ".absent";

  private static final Pattern OVERRIDE =
      Pattern.compile("@(" + Engines.anyName() + "|(" + Engines.anyName() + "-)?[1-9]\\d*)");

  static GoldenFiles none() {
    return new GoldenFiles(new TreeMap<>(), Set.of());
  }

  static GoldenFiles read(Path folder) throws IOException {
    Path root = folder.toRealPath();
    SortedMap<String, Source> files = new TreeMap<>();
    Set<String> overrides = new HashSet<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.skip(1).toList()) {
        String path =
            root.relativize(FileNames.checked(file)).toString().replace(File.separatorChar, '/');
        if (Litter.includes(path) || withoutOverride(path + "/").startsWith(NOTES)) {
          continue;
        }
        boolean isFile = Files.isRegularFile(file);
        if (!isFile && Files.isSymbolicLink(file)) {
          throw new IllegalArgumentException(
              "The golden folder holds a link to a folder or to nothing: "
                  + file
                  + ". Replace it with files.");
        }
        requireKnownPrefix(isFile ? path : path + "/");
        if (isFile) {
          files.put(path, Source.at(path, Files.readAllBytes(file)));
        } else if (OVERRIDE.matcher(path).matches()) {
          overrides.add(path);
        }
      }
    }
    return new GoldenFiles(files, overrides);
  }

  /** The path of a file's golden file. Names that golden folders reserve are put in brackets. */
  static String pathFor(GeneratedFile file) {
    List<String> parts = new ArrayList<>();
    for (String name : file.path().split("/", -1)) {
      boolean isReserved =
          Litter.includes(name)
              || name.endsWith(ABSENT)
              || (parts.isEmpty() && name.startsWith("@"))
              || (name.startsWith("[") && name.endsWith("]"));
      parts.add(isReserved ? "[" + name + "]" : name);
    }
    return OutputNames.prefixOf(file) + String.join("/", parts);
  }

  /** Takes a leading override folder, such as {@code @ecj/}, off a path. */
  static String withoutOverride(String path) {
    int slash = path.indexOf('/');
    return slash > 0 && OVERRIDE.matcher(path).region(0, slash).matches()
        ? path.substring(slash + 1)
        : path;
  }

  GoldenFiles copy() {
    return new GoldenFiles(new TreeMap<>(byPath), overrides);
  }

  byte[] bytesOf(String path) {
    return Objects.requireNonNull(byPath.get(path)).bytes();
  }

  void put(String path, byte[] bytes) {
    byPath.put(path, Source.at(path, bytes));
  }

  /** Drops the markers that took these files away, unless some layer still has such a file. */
  void dropAbsencesOf(List<String> removed) {
    Set<String> markers = new HashSet<>();
    removed.forEach(path -> markers.add(withoutOverride(path) + ABSENT));
    byPath.keySet().forEach(path -> markers.remove(withoutOverride(path) + ABSENT));
    byPath.keySet().removeIf(path -> markers.contains(withoutOverride(path)));
  }

  private static void requireKnownPrefix(String path) {
    if (path.startsWith("@") && OutputNames.withoutPlace(withoutOverride(path)).equals(path)) {
      throw new IllegalArgumentException(
          path.split("/", -1)[0]
              + " in a golden folder is no override. Overrides are folders named like @ecj, @11 or"
              + " @javac-11. The other names with an @ are @source-output, @class-output and"
              + " @notes.");
    }
  }
}
