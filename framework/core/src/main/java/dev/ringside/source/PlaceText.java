package dev.ringside.source;

import com.google.common.base.Strings;
import dev.ringside.source.Difference.Excerpt;
import dev.ringside.source.Difference.Place;
import java.util.ArrayList;
import java.util.List;

/** Lays out one place of a difference as text, with the lines of both files below each other. */
final class PlaceText {
  private final List<String> text = new ArrayList<>();
  private final int digits;

  private PlaceText(int digits) {
    this.digits = digits;
  }

  static String of(Place place) {
    Excerpt actual = place.actual();
    int lastLine = Math.max(lastLineOf(place.expected()), lastLineOf(actual));
    PlaceText layout = new PlaceText(actual.line() == 0 ? 0 : Integer.toString(lastLine).length());
    layout.text.add(place.heading());
    layout.quote("expected", place.expected());
    layout.quote("actual", actual);
    if (actual.lines().size() == 1 && actual.column() >= 0) {
      layout.row("", "", " ".repeat(actual.column()) + "^");
    }
    return String.join("\n", layout.text);
  }

  private void quote(String side, Excerpt excerpt) {
    for (int i = 0; i < excerpt.lines().size(); i++) {
      row(side, Integer.toString(excerpt.line() + i), excerpt.lines().get(i));
    }
    if (excerpt.continues()) {
      row("", "", "...");
    }
  }

  private void row(String side, String number, String content) {
    String gutter = digits == 0 ? "" : " " + Strings.padStart(number, digits, ' ');
    text.add("  " + Strings.padEnd(side, "expected".length(), ' ') + gutter + " | " + content);
  }

  private static int lastLineOf(Excerpt excerpt) {
    return excerpt.line() + Math.max(0, excerpt.lines().size() - 1);
  }
}
