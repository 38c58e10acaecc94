package dev.ringside.cli;

import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folders and files of sources that a command was given. */
record Inputs(List<Path> paths) {
  private static final int MOST_LINKS = 40;

  Inputs {
    if (paths.isEmpty()) {
      throw new IllegalArgumentException("Name at least one folder or file of sources.");
    }
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new IllegalArgumentException(
            "There is no source folder or file " + path.toAbsolutePath() + ".");
      }
    }
  }

  List<Source> read(CompilerChoice compiler) {
    List<Source> files = new ArrayList<>();
    for (Path path : paths.stream().map(Inputs::real).distinct().toList()) {
      files.addAll(
          Files.isDirectory(path) ? Source.fromFolder(path) : List.of(Source.fromPath(path)));
    }
    if (files.stream().noneMatch(compiler::compiles)) {
      throw new IllegalArgumentException(
          "There is no "
              + (compiler == CompilerChoice.JAVAC ? "Java" : "Java or Kotlin")
              + " source in "
              + paths
              + "."
              + (files.stream().anyMatch(Source::isKotlin)
                  ? " For Kotlin, add --compiler kapt or --compiler ksp."
                  : ""));
    }
    return files.stream().map(file -> marked(file, compiler)).toList();
  }

  /** Refuses a place for output that lies among the sources, also by way of a link. */
  void requireOutside(Path output, String option) {
    for (Path path : paths) {
      if (real(output).startsWith(real(path))) {
        throw new IllegalArgumentException(
            option
                + " "
                + output
                + " is among the sources in "
                + path
                + ", and Ringside never writes there. Name a place outside them.");
      }
    }
  }

  /** A project may keep anything beside its sources, such as Kotlin files. */
  private static Source marked(Source file, CompilerChoice compiler) {
    return compiler.compiles(file) || ResourceFolder.holds(file.path())
        ? file
        : Source.at(ResourceFolder.PREFIX + file.path(), file.bytes());
  }

  private static Path real(Path path) {
    return real(path, MOST_LINKS);
  }

  /** The path need not exist yet, and may be a link to where nothing is. */
  private static Path real(Path path, int linksLeft) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    try {
      if (Files.exists(absolute) || parent == null || linksLeft == 0) {
        return absolute.toRealPath();
      }
      return Files.isSymbolicLink(absolute)
          ? real(parent.resolve(Files.readSymbolicLink(absolute)), linksLeft - 1)
          : real(parent, linksLeft).resolve(absolute.getFileName()).normalize();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot follow the path " + path + ": " + e, e);
    }
  }
}
