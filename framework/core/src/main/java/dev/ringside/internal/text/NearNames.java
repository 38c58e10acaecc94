package dev.ringside.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Suggests what a mistyped or misplaced name may have meant. */
public final class NearNames {
  private static final int MOST_SUGGESTIONS = 3;

  private NearNames() {}

  /** A sentence such as {@code " Did you mean a or b?"}, or nothing if no candidate is near. */
  public static String hint(String wanted, Collection<String> candidates) {
    List<String> near =
        candidates.stream()
            .distinct()
            .map(candidate -> Map.entry(candidate, distance(wanted, candidate)))
            .filter(entry -> entry.getValue() <= Math.max(2, lastPart(wanted).length() / 3))
            .sorted(
                Map.Entry.<String, Integer>comparingByValue()
                    .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
            .limit(MOST_SUGGESTIONS)
            .map(Map.Entry::getKey)
            .toList();
    return near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?";
  }

  // The right name in the wrong package or folder is as near as a slip of one letter.
  private static int distance(String wanted, String candidate) {
    return Math.min(edits(wanted, candidate), edits(lastPart(wanted), lastPart(candidate)) + 1);
  }

  private static String lastPart(String name) {
    String stem = name.endsWith(".java") ? name.substring(0, name.lastIndexOf('.')) : name;
    int slash = stem.lastIndexOf('/');
    int dot = stem.lastIndexOf('.');
    boolean isTypeName = dot + 1 < stem.length() && Character.isUpperCase(stem.charAt(dot + 1));
    return stem.substring((slash < 0 && isTypeName ? dot : slash) + 1);
  }

  private static int edits(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
