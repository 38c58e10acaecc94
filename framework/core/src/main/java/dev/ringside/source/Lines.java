package dev.ringside.source;

import java.util.ArrayList;
import java.util.List;

/**
 * Whole lines of one file, at a place where it differs from another.
 *
 * @param line the number of the first, or of the line near which something is absent
 * @param lines empty if the file has nothing here
 * @param column where in the first line the difference starts, from 0; negative if unknown
 */
record Lines(int line, List<String> lines, int column) {
  private static final int MOST_LINES = 4;
  private static final int WIDTH = 100;
  private static final String ELLIPSIS = "...";

  static Lines absent(int nearLine) {
    return new Lines(nearLine, List.of(), -1);
  }

  /** As much as is worth showing: without the indent, and scrolled to the difference. */
  Difference.Excerpt excerpt() {
    if (lines.isEmpty()) {
      return new Difference.Excerpt(line, lines, false, -1);
    }
    int indent = indentOf(lines.get(0));
    boolean scrolled = column - indent > WIDTH * 3 / 4;
    int from = scrolled ? column - WIDTH / 3 : indent;
    String lead = scrolled ? ELLIPSIS : "";
    List<String> shown = new ArrayList<>(List.of(lead + clipped(lines.get(0), from)));
    for (String later : lines.subList(1, Math.min(lines.size(), MOST_LINES))) {
      shown.add(clipped(later, Math.min(indent, indentOf(later))));
    }
    return new Difference.Excerpt(
        line,
        shown,
        lines.size() > MOST_LINES,
        column < 0 ? -1 : Math.max(0, column - from + lead.length()));
  }

  private static String clipped(String line, int from) {
    int to = Math.min(line.length(), from + WIDTH);
    return line.substring(from, to).replace('\t', ' ') + (to < line.length() ? ELLIPSIS : "");
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }
}
