package dev.ringside.expect;

import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where golden files are kept.
 *
 * @param onDisk null if the folder is only on the class path, and so cannot be updated
 */
record GoldenFolder(String name, @Nullable Path onDisk) {
  static GoldenFolder named(String resourceFolder) {
    return new GoldenFolder(resourceFolder, SourceTree.folderFor(resourceFolder).orElse(null));
  }

  static GoldenFolder at(Path folder) {
    return new GoldenFolder(folder.toString(), folder.toAbsolutePath().normalize());
  }

  /** All files by path, hidden ones too, and each top folder as its name and a slash. */
  Optional<Map<String, Source>> read() {
    Map<String, Source> files = new TreeMap<>();
    if (onDisk == null) {
      Source.fromResourceFolder(name).forEach(file -> files.put(file.path(), file));
    } else if (Files.isDirectory(onDisk)) {
      readFromDisk(onDisk, files);
    } else {
      return Optional.empty();
    }
    return Optional.of(files);
  }

  @Override
  public String toString() {
    return onDisk == null ? name : onDisk.toString();
  }

  private static void readFromDisk(Path folder, Map<String, Source> files) {
    try {
      Path root = folder.toRealPath();
      try (Stream<Path> all = Files.walk(root)) {
        for (Path file : all.skip(1).toList()) {
          String path = root.relativize(file).toString().replace(File.separatorChar, '/');
          if (Files.isSymbolicLink(file) && !Files.isRegularFile(file)) {
            throw new IllegalArgumentException(
                "The golden folder holds a link to a folder or to nothing: "
                    + file
                    + ". Replace it with files.");
          } else if (Files.isRegularFile(file)) {
            files.put(path, Source.at(path, Files.readAllBytes(file)));
          } else if (!path.contains("/")) {
            files.put(path + "/", Source.at(path, ""));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the golden folder " + folder, e);
    }
  }
}
