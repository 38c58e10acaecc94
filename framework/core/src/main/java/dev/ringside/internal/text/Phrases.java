package dev.ringside.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;

/** The wording that transcripts and failures share. */
public final class Phrases {
  private static final int MOST_LISTED = 8;

  private Phrases() {}

  /** The items with commas between them, cut short if there are many; "none" for no item. */
  public static String list(Collection<?> items) {
    if (items.isEmpty()) {
      return "none";
    }
    String shown = items.stream().limit(MOST_LISTED).map(String::valueOf).collect(joining(", "));
    int hidden = items.size() - MOST_LISTED;
    return hidden > 0 ? shown + " and " + hidden + " more" : shown;
  }

  /** Annotations as a source writes them; those that share a simple name stay qualified. */
  public static String annotations(Collection<String> qualifiedNames) {
    boolean ambiguous =
        qualifiedNames.stream().map(Phrases::simpleName).distinct().count() < qualifiedNames.size();
    return list(
        qualifiedNames.stream().map(name -> "@" + (ambiguous ? name : simpleName(name))).toList());
  }

  /** The first entries, each on lines of its own, and then how many more there are. */
  public static String lines(List<String> entries, int most) {
    int hidden = entries.size() - most;
    return entries.stream().limit(most).collect(joining("\n"))
        + (hidden > 0 ? "\n... and " + hidden + " more" : "");
  }

  /** The first characters of a text, and then how many more there are. */
  public static String shortened(String text, int most) {
    int hidden = text.codePointCount(0, text.length()) - most;
    return hidden <= 0
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most))
            + "... "
            + count(hidden, "more character");
  }

  /** The last part of a qualified or binary name. */
  public static String simpleName(String name) {
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }

  /** For example "1 round" or "2 rounds". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
