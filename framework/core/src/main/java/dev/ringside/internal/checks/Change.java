package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.internal.generated.TextForm;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Difference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One thing that a variation changed.
 *
 * @param subject {@link #OUTCOME}, {@link #MESSAGES} or a file's name
 * @param processor whose it is; empty if that is unknown
 * @param before the subject's text in the plain compilation
 * @param after its text under the variation
 * @param observation what changed, in words
 * @param difference how the two texts differ, if they were compared
 */
public record Change(
    String subject,
    String processor,
    String before,
    String after,
    String observation,
    Optional<Difference> difference) {
  static final String OUTCOME = "/outcome";
  static final String MESSAGES = "/messages";
  private static final Pattern CODE = Pattern.compile("\\.(java|kt)( in \\w+)?$");
  private static final int MOST_LINES_OF_A_DIFFERENCE = 16;

  /** The observation, followed by the start of the difference. */
  public String description() {
    return observation + difference.map(Change::startOf).orElse("");
  }

  public boolean isOfTheOutcome() {
    return subject.equals(OUTCOME);
  }

  boolean onlyReorders() {
    return keepsAllParts()
        && !words(before).equals(words(after))
        && TextForm.change(before.getBytes(UTF_8), after.getBytes(UTF_8)).isEmpty();
  }

  /**
   * The same words and punctuation, in any order. Outside code, blanks and line breaks count too.
   */
  boolean keepsAllParts() {
    return words(before).stream().sorted().toList().equals(words(after).stream().sorted().toList())
        && Arrays.equals(sortedCharacters(before), sortedCharacters(after));
  }

  boolean onlyLosesText() {
    return new HashSet<>(words(before)).containsAll(words(after));
  }

  private static String startOf(Difference difference) {
    return difference
        .description()
        .lines()
        .limit(MOST_LINES_OF_A_DIFFERENCE)
        .map(line -> "\n  " + line)
        .collect(joining())
        .stripTrailing();
  }

  private int[] sortedCharacters(String text) {
    boolean isCode = CODE.matcher(subject).find();
    return text.chars()
        .filter(c -> isCode ? !Character.isWhitespace(c) : c != '\r')
        .sorted()
        .toArray();
  }

  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    // Without quotes and slashes, the words in strings and comments count one by one.
    for (JavaTokens tokens = new JavaTokens(text.replaceAll("[\"'/]", " ")); tokens.next(); ) {
      if (tokens.kind() == JavaTokens.Kind.WORD) {
        words.add(tokens.token());
      }
    }
    return words;
  }
}
