package dev.ringside.internal.syntax;

import dev.ringside.internal.syntax.JavaTokens.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cursor over Kotlin text. A string is one token, with all the code in its templates. A comment
 * or a string that never ends is one symbol, up to the end of the text.
 */
public final class KotlinTokens extends Tokens {
  private static final String RAW_QUOTE = "\"\"\"";
  private static final Pattern OPERATOR =
      Pattern.compile(
          "!i[sn](?!\\p{javaJavaIdentifierPart})|[=!]==|\\.\\.<|[-+*/%=!<>]=|&&|\\|\\||\\+\\+|--|->"
              + "|::|\\.\\.|\\?[.:]|!!|(?s:.)");
  private static final Pattern WORD =
      Pattern.compile(
          "0[xX]\\w++|(?:\\d[\\d_]*+)?\\.?\\d[\\d_]*+(?:[eE][-+]?\\d)?\\w*+|as\\?|`[^`\\r\\n]++`"
              + "|\\p{javaJavaIdentifierPart}++");
  private static final Pattern CHARACTER = Pattern.compile("'(?:\\\\.|[^'\\\\\\r\\n])*+'");
  private static final Pattern STRING_START = Pattern.compile("(\\$*+)(\"\"\"|\")");

  /** Deeper templates count as a string that never ends, which keeps the stack small. */
  private static final int DEEPEST_TEMPLATE = 100;

  /** Where the code between the braces of a template lies. */
  private record Template(int start, int end) {}

  private final List<Template> templates = new ArrayList<>();
  private final int depth;

  public KotlinTokens(String text) {
    this(text, 0, 0);
  }

  private KotlinTokens(String text, int from, int depth) {
    super(text);
    this.end = from;
    this.depth = depth;
  }

  @Override
  public boolean next() {
    templates.clear();
    if (!skipBlanks()) {
      return false;
    }
    Matcher string = STRING_START.matcher(text).region(start, text.length());
    if (text.startsWith("//", start)) {
      takeLineComment();
    } else if (text.startsWith("/*", start)) {
      endAt(endOfComment(), Kind.BLOCK_COMMENT);
    } else if (string.lookingAt()) {
      int dollars = Math.max(1, string.group(1).length());
      endAt(endOfString(string.end(), string.group(2), "$".repeat(dollars) + "{"), Kind.QUOTED);
    } else if (!takes(CHARACTER, Kind.QUOTED) && !takes(WORD, Kind.WORD)) {
      return takes(OPERATOR, Kind.SYMBOL);
    }
    return true;
  }

  /** The token, with the code in each template of a string rewritten. */
  public String withTemplatesAs(UnaryOperator<String> rewrite) {
    StringBuilder result = new StringBuilder();
    int done = start;
    for (Template template : kind == Kind.QUOTED ? templates : List.<Template>of()) {
      result.append(text, done, template.start());
      result.append(rewrite.apply(text.substring(template.start(), template.end())));
      done = template.end();
    }
    return result.append(text, done, end).toString();
  }

  private boolean takes(Pattern pattern, Kind itsKind) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    boolean found = matcher.lookingAt();
    if (found) {
      endAt(matcher.end(), itsKind);
    }
    return found;
  }

  private void endAt(int index, Kind itsKind) {
    kind = index < 0 ? Kind.SYMBOL : itsKind;
    end = index < 0 ? text.length() : index;
  }

  /** Kotlin's comments nest. */
  private int endOfComment() {
    int open = 0;
    int at = start;
    while (at < text.length()) {
      int step = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      open += step;
      at += step == 0 ? 1 : 2;
      if (open == 0) {
        return at;
      }
    }
    return -1;
  }

  private int endOfString(int from, String quote, String templateStart) {
    boolean isRaw = quote.equals(RAW_QUOTE);
    int at = from;
    while (at >= 0 && at < text.length()) {
      // Of more than three quotes, the last three end a raw string.
      if (text.startsWith(quote, at) && !(isRaw && text.startsWith(quote, at + 1))) {
        return at + quote.length();
      } else if (text.startsWith(templateStart, at)) {
        int code = at + templateStart.length();
        at = endOfTemplate(code);
        templates.add(new Template(code, at - 1));
      } else {
        at += !isRaw && text.charAt(at) == '\\' ? 2 : 1;
      }
    }
    return -1;
  }

  private int endOfTemplate(int from) {
    KotlinTokens code = new KotlinTokens(text, from, depth + 1);
    int open = 1;
    while (depth < DEEPEST_TEMPLATE && code.next()) {
      open += code.token().equals("{") ? 1 : code.token().equals("}") ? -1 : 0;
      if (open == 0) {
        return code.end;
      }
    }
    return -1;
  }
}
