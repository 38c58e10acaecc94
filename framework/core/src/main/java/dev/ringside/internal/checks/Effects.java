package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.internal.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a variation's changes come to. The words hold no line number and nothing that a compiler or
 * the JDK has worded, so they are the same in every run.
 */
public record Effects(List<Change> changes) {
  private static final int MOST_NAMED = 4;
  private static final Pattern THROWN = Pattern.compile("\\b\\w+(Exception|Error)\\b");
  private static final Pattern THROWER =
      Pattern.compile("\n +at (?!java\\.|jdk\\.)(?:\\S*/)?([\\w.$]+)\\.[^.(]+\\(");
  private static final Pattern ERROR = Pattern.compile("^failed(?:(.+?)(?::\\d+)?: )?error: (.*)");

  /** Names of things in one short line. A digest stands for those that do not fit. */
  public static String inOneLine(List<String> things) {
    List<String> sorted = things.stream().sorted().toList();
    String named = sorted.stream().limit(MOST_NAMED).collect(joining("; "));
    if (sorted.size() <= MOST_NAMED) {
      return named;
    }
    String digest = Hashing.sha256().hashString(String.join("\n", sorted), UTF_8).toString();
    return named
        + "; and "
        + (sorted.size() - MOST_NAMED)
        + " more ("
        + digest.substring(0, 8)
        + ")";
  }

  public Harm harm() {
    return changes.stream()
        .filter(Change::isOfTheOutcome)
        .map(outcome ->
            outcome.after().startsWith("succeeded") ? Harm.WRONG_OUTPUT : Harm.BROKEN_BUILD)
        .findFirst()
        .orElse(
            changes.stream().allMatch(Effects::keepsTheMeaning)
                ? Harm.NUISANCE
                : Harm.WRONG_OUTPUT);
  }

  /** The weightiest kind of change, with no name from the fixture. */
  public String kind() {
    Change first =
        changes.stream()
            .min(
                Comparator.comparing((Change one) -> !one.isOfTheOutcome())
                    .thenComparing(one -> one.subject().equals(Change.MESSAGES))
                    .thenComparing(Effects::verb))
            .orElseThrow();
    return switch (first.subject()) {
      case Change.OUTCOME -> ending(first);
      case Change.MESSAGES -> "the messages differ";
      default -> "a file " + verb(first);
    };
  }

  /**
   * Each change, closely enough that another fault reads differently.
   *
   * @param countsPlaces false where the output varies by chance
   */
  public List<String> each(boolean countsPlaces) {
    return changes.stream()
        .map(change ->
            switch (change.subject()) {
              case Change.OUTCOME -> ending(change) + origin(change);
              case Change.MESSAGES -> "the messages differ";
              default ->
                  change.subject() + " " + verb(change) + (countsPlaces ? places(change) : "");
            })
        .toList();
  }

  private static String verb(Change file) {
    if (file.difference().isPresent() || file.before().isEmpty() == file.after().isEmpty()) {
      return "differs";
    }
    return file.after().isEmpty() ? "is missing" : "appears";
  }

  private static String places(Change file) {
    return file.difference()
        .map(difference ->
            (difference.hasMorePlaces() ? " in over " : " in ")
                + Phrases.count(difference.details().size(), "place"))
        .orElse("");
  }

  private static String ending(Change outcome) {
    if (outcome.after().startsWith("crashed")) {
      // The first word may be the processor's name.
      Matcher thrown = THROWN.matcher(outcome.after().replaceFirst("^.*? threw ", ""));
      return thrown.find() ? "throws " + thrown.group() : "does not finish";
    }
    return outcome.after().startsWith("failed") ? "the build fails" : "the build succeeds";
  }

  private static String origin(Change outcome) {
    Matcher thrower = THROWER.matcher(outcome.after());
    Matcher error = ERROR.matcher(outcome.after());
    if (outcome.after().startsWith("crashed")) {
      return thrower.find()
          ? " in " + Phrases.simpleName(thrower.group(1).replaceAll("\\$\\d.*", ""))
          : "";
    } else if (error.find()) {
      return (error.group(1) == null ? "" : " in " + error.group(1))
          + (outcome.processor().isEmpty() ? "" : " with \"" + error.group(2) + "\"");
    }
    return "";
  }

  private static boolean keepsTheMeaning(Change change) {
    if (change.subject().equals(Change.MESSAGES)) {
      return true;
    } else if (change.before().isEmpty() || change.after().isEmpty()) {
      return false;
    }
    return change.keepsAllParts()
        || (change.subject().endsWith(".java")
            && code(change.before()).equals(code(change.after())));
  }

  private static List<String> code(String text) {
    List<String> tokens = new ArrayList<>();
    for (JavaTokens cursor = new JavaTokens(text); cursor.nextCode(); ) {
      tokens.add(cursor.token());
    }
    return tokens;
  }
}
