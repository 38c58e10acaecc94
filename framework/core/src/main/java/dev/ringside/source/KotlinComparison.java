package dev.ringside.source;

import com.google.common.base.CharMatcher;
import dev.ringside.internal.syntax.KotlinTokens;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.KotlinCode.Item;
import java.util.List;
import java.util.Optional;

/** Compares Kotlin sources token by token, and reports the first difference. */
final class KotlinComparison {
  /** One file, as it was written and as it is compared. */
  private record Side(String written, String compared, List<Item> items) {
    String textAt(int index) {
      return index < items.size() ? items.get(index).text() : "";
    }

    Lines linesAt(int index) {
      List<String> lines = written.lines().toList();
      if (index >= items.size()) {
        return Lines.absent(Math.max(1, lines.size()));
      }
      String before = compared.substring(0, items.get(index).offset());
      int line = CharMatcher.is('\n').countIn(before);
      String shown = lines.get(Math.min(line, lines.size() - 1));
      int column = before.length() - before.lastIndexOf('\n') - 1;
      return new Lines(line + 1, List.of(shown), Math.min(column, shown.length()));
    }
  }

  private KotlinComparison() {}

  static Optional<Difference> compare(SourceComparison rules, Source expected, Source actual) {
    Masks masks = rules.masksFor(List.of(expected.text(), actual.text()));
    Side left = side(expected, rules, masks);
    Side right = side(actual, rules, masks);
    DifferenceBuilder difference = new DifferenceBuilder();
    for (int i = 0; i < Math.max(left.items().size(), right.items().size()); i++) {
      if (!left.textAt(i).equals(right.textAt(i))) {
        Lines got = right.linesAt(i);
        String problem =
            "expected " + name(left.textAt(i)) + ", but found " + name(right.textAt(i));
        difference.add("line " + got.line(), problem, left.linesAt(i), got);
        break;
      }
    }
    return difference.build(expected.text(), actual.text());
  }

  /** Comments go before the masks act, so that no mask can turn code into a comment. */
  private static Side side(Source file, SourceComparison rules, Masks masks) {
    String text = file.text().replace("\r\n", "\n").replace('\r', '\n');
    StringBuilder kept = new StringBuilder(text);
    for (KotlinTokens tokens = new KotlinTokens(text); tokens.next(); ) {
      boolean isCompared =
          rules.has(SourceComparison.Option.JAVADOC) && tokens.token().startsWith("/**");
      if (tokens.isComment() && !isCompared) {
        // Kotlin sees no line break inside a comment. A form feed is a blank, and keeps the count.
        for (int at = tokens.start(); at < tokens.end(); at++) {
          kept.setCharAt(at, text.charAt(at) == '\n' ? '\f' : ' ');
        }
      }
    }
    String compared = masks.inText(kept.toString());
    return new Side(text, compared.replace('\f', '\n'), KotlinCode.of(compared));
  }

  private static String name(String item) {
    if (item.isEmpty() || item.equals(KotlinCode.LINE_BREAK)) {
      return item.isEmpty() ? "the end of the file" : "a line break";
    }
    String shown = Phrases.shortened(item.strip().replace("\n", "\\n"), 60);
    return (item.startsWith(" ") ? "a blank and " : "") + "`" + shown + "`";
  }
}
