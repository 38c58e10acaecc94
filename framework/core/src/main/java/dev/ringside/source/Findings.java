package dev.ringside.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Collects the places at which two files differ, and lays them out. */
final class Findings {
  private static final int MOST_PLACES = 10;
  private static final int MOST_LINES = 4;
  private static final int WIDTH = 100;

  /**
   * Lines of one file.
   *
   * @param line the number of the first, or of the line near which something is absent
   * @param lines empty if the file has nothing here
   * @param column where in the first line the difference starts, from 0; negative if unknown
   */
  record Excerpt(int line, List<String> lines, int column) {
    static Excerpt absent(int nearLine) {
      return new Excerpt(nearLine, List.of(), -1);
    }
  }

  private record Spot(String place, int expectedLine, int actualLine) {}

  private final Map<Spot, String> found = new LinkedHashMap<>();
  private boolean more;

  boolean isFull() {
    return more;
  }

  void add(String place, String what, Excerpt expected, Excerpt actual) {
    Spot spot = new Spot(place, expected.line(), actual.line());
    if (found.size() == MOST_PLACES && !found.containsKey(spot)) {
      more = true;
      return;
    }
    List<String> text = new ArrayList<>();
    text.add(
        String.format(
            Locale.ROOT,
            "%s: %s (expected line %d, actual line %d)",
            place,
            what,
            expected.line(),
            actual.line()));
    int digits = Integer.toString(Math.max(expected.line(), actual.line()) + MOST_LINES).length();
    quote("expected", expected, digits, text);
    int column = quote("actual  ", actual, digits, text);
    if (actual.lines().size() == 1 && column >= 0) {
      text.add(" ".repeat(12 + digits) + "| " + " ".repeat(column) + "^");
    }
    found.putIfAbsent(spot, String.join("\n", text));
  }

  Optional<Difference> toDifference(String expected, String actual) {
    List<Spot> spots =
        found.keySet().stream().sorted(Comparator.comparing(Spot::actualLine)).toList();
    return spots.stream()
        .findFirst()
        .map(
            first ->
                new Difference(
                    spots.stream().map(Spot::place).toList(),
                    first.expectedLine(),
                    first.actualLine(),
                    spots.stream()
                        .map(found::get)
                        .collect(joining("\n", "", more ? "\n... and more" : "")),
                    expected,
                    actual));
  }

  /** Returns the column of the difference in the first line as it is shown. */
  private static int quote(String side, Excerpt excerpt, int digits, List<String> text) {
    List<String> lines = excerpt.lines();
    if (lines.isEmpty()) {
      return -1;
    }
    int indent = lines.get(0).length() - lines.get(0).stripLeading().length();
    boolean scrolled = excerpt.column() - indent > WIDTH * 3 / 4;
    int from = scrolled ? excerpt.column() - WIDTH / 3 : indent;
    for (int i = 0; i < Math.min(lines.size(), MOST_LINES); i++) {
      String line = lines.get(i);
      int start = i == 0 ? from : Math.min(indent, line.length() - line.stripLeading().length());
      String shown = line.substring(start, Math.min(line.length(), start + WIDTH));
      text.add(
          String.format(
              Locale.ROOT,
              "  %s %" + digits + "d | %s%s%s",
              side,
              excerpt.line() + i,
              i == 0 && scrolled ? "..." : "",
              shown.replace('\t', ' '),
              line.length() > start + WIDTH ? "..." : ""));
    }
    if (lines.size() > MOST_LINES) {
      text.add(" ".repeat(12 + digits) + "| ...");
    }
    return excerpt.column() < 0 ? -1 : Math.max(0, excerpt.column() - from + (scrolled ? 3 : 0));
  }
}
