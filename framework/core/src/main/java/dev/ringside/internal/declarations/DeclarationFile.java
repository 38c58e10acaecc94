package dev.ringside.internal.declarations;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * One of Gradle's lists of incremental processors, read exactly as Gradle reads it.
 *
 * @param place the jar or folder that holds it
 * @param lines without comments and empty lines
 */
public record DeclarationFile(String place, List<String> lines) {
  public static final String NAME = "META-INF/gradle/incremental.annotation.processors";
  public static final String ISOLATING = "isolating";
  public static final String AGGREGATING = "aggregating";
  public static final String DYNAMIC = "dynamic";

  private static final Set<String> KINDS = Set.of(ISOLATING, AGGREGATING, DYNAMIC);

  /** The format of service files too. A byte-order mark stays, as it does for Gradle. */
  static List<String> linesOf(String text) {
    return text.lines()
        .map(line -> line.split("#", -1)[0].trim())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  public static String classIn(String line) {
    return line.split(",", -1)[0];
  }

  /** In lower case; empty if Gradle knows no such kind. Nothing is trimmed around the comma. */
  public static Optional<String> kindIn(String line) {
    String[] parts = line.split(",", -1);
    return parts.length < 2
        ? Optional.empty()
        : Optional.of(parts[1].toLowerCase(Locale.ROOT)).filter(KINDS::contains);
  }

  /** The last line about a class counts, and one line without a comma voids the whole file. */
  Optional<String> kindOf(String className) {
    return lines.stream().allMatch(line -> line.contains(","))
        ? lines.stream()
            .filter(line -> classIn(line).equals(className))
            .reduce((earlier, later) -> later)
            .flatMap(DeclarationFile::kindIn)
        : Optional.empty();
  }
}
