package dev.ringside.internal.checks;

import dev.ringside.internal.syntax.JavaTokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * One thing that a variation changed.
 *
 * @param subject {@link #OUTCOME}, {@link #MESSAGES} or a file's name
 * @param processor whose it is; empty if that is unknown
 * @param before the subject's text in the plain compilation
 * @param after its text under the variation
 */
public record Change(
    String subject, String processor, String before, String after, String description) {
  static final String OUTCOME = "/outcome";
  static final String MESSAGES = "/messages";

  boolean onlyReorders() {
    return sortedWords(before).equals(sortedWords(after));
  }

  boolean onlyLosesText() {
    return new HashSet<>(sortedWords(before)).containsAll(sortedWords(after));
  }

  private static List<String> sortedWords(String text) {
    List<String> words = new ArrayList<>();
    // Without quotes and slashes, the words in strings and comments count one by one.
    for (JavaTokens tokens = new JavaTokens(text.replaceAll("[\"'/]", " ")); tokens.next(); ) {
      if (tokens.kind() == JavaTokens.Kind.WORD) {
        words.add(tokens.token());
      }
    }
    Collections.sort(words);
    return words;
  }
}
