package dev.ringside.internal.engine.tools;

import dev.ringside.internal.engine.OptionWords;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The user's compiler options.
 *
 * @param words all but the release and the encoding
 * @param release the last {@code --release}
 */
public record Options(List<String> words, OptionalInt release) {
  public static Options of(List<String> given) {
    List<String> all = new ArrayList<>();
    OptionalInt release = OptionalInt.empty();
    for (Iterator<String> rest = given.iterator(); rest.hasNext(); ) {
      String option = rest.next();
      String name = OptionWords.nameOf(option);
      Optional<String> remedy = replacementFor(name);
      if (remedy.isPresent()) {
        throw new IllegalArgumentException("Ringside sets " + name + " itself. " + remedy.get());
      } else if (option.startsWith("@")) {
        throw new IllegalArgumentException(
            "Ringside reads no argument file such as " + option + ". Give its options one by one.");
      } else if (name.equals("--source") || name.equals("--target")) {
        all.addAll(
            List.of(
                name.substring(1),
                OptionWords.valueOf(option, rest))); // Both compilers know these.
      } else if (name.equals("--release")) {
        release = OptionalInt.of(version(name, OptionWords.valueOf(option, rest)));
      } else if (name.equals("-encoding")) {
        requireUtf8(OptionWords.valueOf(option, rest));
      } else {
        all.add(option);
      }
    }
    return new Options(List.copyOf(all), release);
  }

  /** Build tools ask for all debug information, from which processors get parameters' names. */
  Options withDebugInformation() {
    if (words.stream().anyMatch(word -> word.equals("-g") || word.startsWith("-g:"))) {
      return this;
    }
    return new Options(Stream.concat(words.stream(), Stream.of("-g")).toList(), release);
  }

  /** The release of the language that the sources are read as. */
  public int sourceRelease() {
    return releaseOr("-source");
  }

  /** The release that chooses among the versions in multi-release jars. */
  int targetRelease() {
    return releaseOr("-target");
  }

  public boolean hasAny(String... options) {
    return List.of(options).stream().anyMatch(words::contains);
  }

  /** The word after an option. Of a repeated option the last counts. */
  public Optional<String> valueAfter(String option) {
    int at = words.lastIndexOf(option);
    return at >= 0 && at + 1 < words.size() ? Optional.of(words.get(at + 1)) : Optional.empty();
  }

  public List<String> asArguments() {
    List<String> all = new ArrayList<>(words);
    release.ifPresent(number -> all.addAll(List.of("--release", Integer.toString(number))));
    return all;
  }

  @Override
  public String toString() {
    return String.join(" ", asArguments());
  }

  private int releaseOr(String option) {
    return release.orElseGet(() ->
        valueAfter(option)
            .map(value -> version(option, value))
            .orElse(Runtime.version().feature()));
  }

  private static Optional<String> replacementFor(String option) {
    return Optional.ofNullable(
        switch (option) {
          case "-cp", "-classpath", "--class-path" -> "Use withClassPath.";
          case "-p", "--module-path" -> "Use withModulePath.";
          case "-processor" -> "Use withProcessors.";
          case "-processorpath", "--processor-path", "--processor-module-path" ->
              "Use withProcessorPath.";
          case "-d", "-s" -> "Read the output from the result, or use Compilation.writeTo.";
          case "-sourcepath", "--source-path" -> "Pass Source.fromFolder(folder) to compile.";
          case "--module-source-path" ->
              "Put each module's sources into a folder that has the module's name.";
          default -> null;
        });
  }

  private static int version(String option, String value) {
    if (!value.matches("(1\\.)?[1-9][0-9]{0,2}")) {
      throw new IllegalArgumentException(option + " takes a number such as 17, not " + value + ".");
    }
    return Integer.parseInt(value.substring(value.indexOf('.') + 1));
  }

  private static void requireUtf8(String encoding) {
    if (!encoding.matches("(?i)UTF-?8")) {
      throw new IllegalArgumentException(
          "Ringside compiles as UTF-8, not " + encoding + ". Leave out -encoding.");
    }
  }
}
