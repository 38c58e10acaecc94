package dev.ringside.report;

import com.google.common.html.HtmlEscapers;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/** A page as it is built. All that comes from a compilation goes in as text, never as markup. */
final class Html {
  private static final int MOST_LINES_OF_A_FILE = 2_000;
  private static final int MOST_CHARACTERS_OF_A_LINE = 1_000;

  /** Past this size the page names files, and shows only their lines that have messages. */
  private static final int MOST_CHARACTERS = 8_000_000;

  private final StringBuilder page = new StringBuilder();

  /** For literals of this package only. */
  @CanIgnoreReturnValue
  Html markup(String markup) {
    page.append(markup);
    return this;
  }

  @CanIgnoreReturnValue
  Html text(Object text) {
    return markup(HtmlEscapers.htmlEscaper().escape(text.toString()));
  }

  @CanIgnoreReturnValue
  Html element(String tag, String classes, Object text) {
    return markup("<" + tag + (classes.isEmpty() ? ">" : " class=\"" + classes + "\">"))
        .text(text)
        .markup("</" + tag + ">");
  }

  /** Numbered lines. Those in {@code marked} are always shown, and followed by what it adds. */
  void code(String text, Set<Integer> marked, IntConsumer afterMarkedLine) {
    List<String> lines = text.lines().toList();
    int budget = page.length() < MOST_CHARACTERS ? MOST_LINES_OF_A_FILE : 0;
    markup("<pre class=\"code\" tabindex=\"0\">");
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (number <= budget || marked.contains(number)) {
        markup((marked.contains(number) ? "<mark>" : "") + "<i>" + number + "</i>");
        text(
            line.length() > MOST_CHARACTERS_OF_A_LINE
                ? line.substring(0, MOST_CHARACTERS_OF_A_LINE) + "…"
                : line);
        markup(marked.contains(number) ? "</mark>" : "\n");
      }
      if (marked.contains(number)) {
        afterMarkedLine.accept(number);
      }
    }
    markup("</pre>");
    if (lines.size() > budget) {
      element(
          "p",
          "quiet",
          "Not all " + lines.size() + " lines are shown. Compilation.writeTo saves whole files.");
    }
  }

  @Override
  public String toString() {
    return page.toString();
  }
}
