package dev.ringside.junit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.internal.text.ArgumentLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;

/**
 * Reads a case's {@code options.txt} as javac reads an argument file.
 *
 * <p>A line can also be read literally: as one option whose value is the rest of the line, with its
 * blanks and quotes. Files rely on that, so a line that works in both ways and means two things is
 * refused.
 */
final class OptionsFile {
  private OptionsFile() {}

  /** Returns the arguments, each with its line's prefix for a compiler. */
  static List<String> read(String path, String text) {
    List<String> options = new ArrayList<>();
    for (ListIterator<String> lines = text.lines().toList().listIterator(); lines.hasNext(); ) {
      CompilerOption line = CompilerOption.parse(lines.next().strip());
      String place = path + ":" + lines.nextIndex();
      ArgumentLine split = ArgumentLine.of(line.text(), lines);
      if (!split.arguments().isEmpty()) {
        choose(place, line, split).forEach(argument -> options.add(line.prefix() + argument));
      }
    }
    return options;
  }

  private static List<String> choose(String place, CompilerOption line, ArgumentLine split) {
    String text = line.text();
    List<String> literal = text.startsWith("-A") ? List.of(text) : List.of(text.split("\\s+", 2));
    if (literal.equals(split.arguments())) {
      return literal;
    }
    if (isOneValue(split, literal) && !javacAccepts(split.arguments())) {
      return literal;
    }
    if (!javacAccepts(literal)) {
      return split.arguments();
    }
    throw new IllegalArgumentException(
        "The line "
            + place
            + " can be read in two ways:\n  "
            + line.prefix()
            + text
            + "\nFor what it means in an argument file of javac, write:\n  "
            + spelt(line, split.arguments())
            + "\nFor a value that is the whole rest of the line, write:\n  "
            + spelt(line, literal));
  }

  /** Whether the literal value is only words, with nothing like a comment or an option in it. */
  private static boolean isOneValue(ArgumentLine split, List<String> literal) {
    return !split.hasComment()
        && split.arguments().size() > literal.size()
        && split.arguments().stream()
            .skip(literal.size())
            .noneMatch(word -> word.matches("(?s)--?[a-zA-Z].*"));
  }

  private static boolean javacAccepts(List<String> options) {
    JavaCompiler javac = SystemCompiler.get();
    try (JavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      javac.getTask(Writer.nullWriter(), files, null, options, null, null);
      return true;
    } catch (IllegalArgumentException rejected) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A line that starts with a quote has no literal reading. */
  private static String spelt(CompilerOption line, List<String> arguments) {
    return arguments.stream().map(ArgumentLine::quoted).collect(joining(" ", line.prefix(), ""));
  }
}
