package dev.ringside.source;

import com.google.common.base.CharMatcher;
import dev.ringside.internal.syntax.JavaTokens.Kind;
import dev.ringside.internal.syntax.KotlinTokens;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.KotlinAnnotations.Span;
import dev.ringside.source.KotlinCode.Item;
import dev.ringside.source.SourceComparison.Option;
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
            "expected "
                + name(left.textAt(i))
                + ", but found "
                + name(right.textAt(i))
                + aboutJavaOptions(rules);
        difference.add("line " + got.line(), problem, left.linesAt(i), got);
        break;
      }
    }
    return difference.build(expected.text(), actual.text());
  }

  /** Masks act on code and on each comment apart, so that none turns code into a comment. */
  private static Side side(Source file, SourceComparison rules, Masks masks) {
    String text = file.text().replace("\r\n", "\n").replace('\r', '\n');
    String kept = withoutWhatIsIgnored(text, rules);
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (KotlinTokens tokens = new KotlinTokens(kept); tokens.next(); ) {
      if (tokens.isComment()) {
        int start = tokens.start() + "/*".length();
        int end = tokens.end() - (tokens.kind() == Kind.BLOCK_COMMENT ? "*/".length() : 0);
        masked
            .append(masks.inText(kept.substring(done, tokens.start())))
            .append(kept, tokens.start(), start)
            .append(masks.inText(kept.substring(start, end)))
            .append(kept, end, tokens.end());
        done = tokens.end();
      }
    }
    String compared = masked + masks.inText(kept.substring(done));
    return new Side(text, compared.replace('\f', '\n'), KotlinCode.of(compared));
  }

  private static String withoutWhatIsIgnored(String text, SourceComparison rules) {
    StringBuilder kept = new StringBuilder(text);
    for (KotlinTokens tokens = new KotlinTokens(text); tokens.next(); ) {
      boolean isCompared =
          rules.has(Option.COMMENTS)
              || (rules.has(Option.JAVADOC) && tokens.token().startsWith("/**"));
      if (tokens.isComment() && !isCompared) {
        blank(kept, tokens.start(), tokens.end());
      }
    }
    for (Span span : KotlinAnnotations.in(text, rules.ignoredAnnotations())) {
      blank(kept, span.start(), span.end());
    }
    return kept.toString();
  }

  /** Kotlin sees no line break inside a comment. A form feed is a blank, and keeps the count. */
  private static void blank(StringBuilder text, int start, int end) {
    for (int at = start; at < end; at++) {
      text.setCharAt(at, text.charAt(at) == '\n' || text.charAt(at) == '\f' ? '\f' : ' ');
    }
  }

  /** They are not refused, since one comparison may serve a folder of Java and Kotlin. */
  private static String aboutJavaOptions(SourceComparison rules) {
    return (rules.has(Option.ANY_MEMBER_ORDER) ? "; ignoringMemberOrder acts on Java only" : "")
        + (rules.has(Option.RESOLVED_IMPORTS) ? "; resolvingImports acts on Java only" : "");
  }

  private static String name(String item) {
    if (item.isEmpty() || item.equals(KotlinCode.LINE_BREAK)) {
      return item.isEmpty() ? "the end of the file" : "a line break";
    }
    String shown = Phrases.shortened(item.strip().replace("\n", "\\n"), 60);
    return (item.startsWith(" ") ? "a blank and " : "") + "`" + shown + "`";
  }
}
