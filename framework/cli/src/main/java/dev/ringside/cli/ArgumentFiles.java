package dev.ringside.cli;

import dev.ringside.internal.text.ArgumentLine;
import dev.ringside.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads {@code @files} as javac does, so that a build's own file can be given. */
final class ArgumentFiles {
  private ArgumentFiles() {}

  static List<String> expand(List<String> arguments) {
    List<String> all = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.startsWith("@@")) {
        all.add(argument.substring(1));
      } else if (argument.startsWith("@")) {
        all.addAll(read(Path.of(argument.substring(1))));
      } else {
        all.add(argument);
      }
    }
    return all;
  }

  private static List<String> read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(
          "There is no argument file " + file.toAbsolutePath() + ".");
    }
    List<String> arguments = new ArrayList<>();
    for (Iterator<String> lines = Source.fromPath(file).text().lines().iterator();
        lines.hasNext(); ) {
      arguments.addAll(ArgumentLine.of(lines.next(), lines).arguments());
    }
    return arguments;
  }
}
