package dev.ringside.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads class paths and their like, as the javac command does. */
final class SearchPath {
  private SearchPath() {}

  static List<Path> entriesOf(List<String> paths) {
    return paths.stream()
        .flatMap(path -> Stream.of(path.split(File.pathSeparator, -1)))
        .filter(entry -> !entry.isEmpty())
        .flatMap(entry -> expanded(entry).stream())
        .toList();
  }

  private static List<Path> expanded(String entry) {
    if (!new File(entry).getName().equals("*")) {
      return List.of(Path.of(entry));
    }
    Path folder = Path.of(entry.substring(0, entry.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().matches("(?s).*\\.(jar|JAR)")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "There is no folder " + folder.toAbsolutePath() + " to list.", e);
    }
  }
}
