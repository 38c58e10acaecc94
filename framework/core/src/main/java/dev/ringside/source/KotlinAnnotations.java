package dev.ringside.source;

import com.google.common.base.CharMatcher;
import dev.ringside.internal.syntax.JavaTokens.Kind;
import dev.ringside.internal.syntax.KotlinTokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the annotations of a Kotlin text that a comparison ignores, and their imports. */
final class KotlinAnnotations {
  /** A stretch of the text. */
  record Span(int start, int end) {}

  private record Token(String text, Kind kind, int start, int end) {}

  /** A dotted name without its backticks, and the index of the token after it. */
  private record Name(String text, int next) {}

  private record Import(String type, Span span) {}

  private final List<Token> tokens = new ArrayList<>();
  private final Set<String> ignored;

  /** By the name that each brings in. */
  private final Map<String, Import> imports = new HashMap<>();

  private final String source;

  private KotlinAnnotations(String text, Set<String> ignored) {
    this.ignored = ignored;
    this.source = text;
    for (KotlinTokens cursor = new KotlinTokens(text); cursor.nextCode(); ) {
      tokens.add(new Token(cursor.token(), cursor.kind(), cursor.start(), cursor.end()));
    }
  }

  /** Each span takes in the blanks and line breaks after it, but no comment. */
  static List<Span> in(String text, Set<String> ignored) {
    return ignored.isEmpty() ? List.of() : new KotlinAnnotations(text, ignored).find();
  }

  private List<Span> find() {
    List<Span> spans = new ArrayList<>();
    List<String> kept = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      int end = endOfIgnoredAnnotation(at);
      if (end > at) {
        spans.add(span(at, end));
        at = end;
      } else if (is(at, "import") && isAWord(at + 1)) {
        at = readImport(at);
      } else {
        kept.add(tokens.get(at++).text().replace("`", ""));
      }
    }
    imports.forEach((name, one) -> {
      if (isIgnored(one.type()) && !kept.contains(name)) {
        spans.add(one.span());
      }
    });
    return spans;
  }

  private int readImport(int at) {
    Name type = nameAt(at + 1);
    Name known = is(type.next(), "as") ? nameAt(type.next() + 1) : type;
    imports.put(simple(known.text()), new Import(type.text(), span(at, known.next())));
    return known.next();
  }

  /** The same index if none starts here. */
  private int endOfIgnoredAnnotation(int at) {
    boolean isLabel = at > 0 && isAWord(at - 1) && touchesTheLast(at);
    if (!is(at, "@") || isLabel || !touchesTheLast(at + 1)) {
      return at;
    }
    boolean hasATarget = is(at + 2, ":");
    Name name = nameAt(hasATarget ? at + 3 : at + 1);
    Import imported = imports.get(name.text());
    if (!isIgnored(imported == null ? name.text() : imported.type())) {
      return at;
    }
    int end = name.next();
    if (!is(end, "(") || !touchesTheLast(end)) {
      return end;
    }
    for (int open = 0; end < tokens.size(); end++) {
      open += is(end, "(") ? 1 : is(end, ")") ? -1 : 0;
      if (open == 0) {
        return end + 1;
      }
    }
    return at;
  }

  private Name nameAt(int start) {
    StringBuilder name = new StringBuilder();
    int at = start;
    while (isAWord(at)) {
      name.append(tokens.get(at++).text().replace("`", ""));
      if (!is(at, ".") || !isAWord(at + 1)) {
        break;
      }
      name.append(tokens.get(at++).text());
    }
    return new Name(name.toString(), at);
  }

  private boolean isIgnored(String type) {
    return ignored.contains(type) || ignored.contains(simple(type));
  }

  private Span span(int first, int next) {
    int end = CharMatcher.whitespace().negate().indexIn(source, tokens.get(next - 1).end());
    return new Span(tokens.get(first).start(), end < 0 ? source.length() : end);
  }

  private boolean is(int at, String text) {
    return at < tokens.size() && tokens.get(at).text().equals(text);
  }

  private boolean isAWord(int at) {
    return at < tokens.size() && tokens.get(at).kind() == Kind.WORD;
  }

  private boolean touchesTheLast(int at) {
    return at < tokens.size() && tokens.get(at - 1).end() == tokens.get(at).start();
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
