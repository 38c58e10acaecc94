package dev.ringside.internal.syntax;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cursor over Java text that tells code from comments and literals. It accepts broken code, and
 * costs far less than starting a parser.
 */
public final class JavaTokens extends Tokens {
  /** What the cursor is on. */
  public enum Kind {
    /** A keyword, a name or a run of digits. */
    WORD,
    /** One character of punctuation, or a comment that never ends. */
    SYMBOL,
    /** A string, text block or character literal. */
    QUOTED,
    LINE_COMMENT,
    BLOCK_COMMENT
  }

  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  public JavaTokens(String text) {
    super(text);
  }

  /** The text with its Unicode escapes read, as the compiler does before all else. */
  public static String unescape(String text) {
    return !text.contains("\\u")
        ? text
        : UNICODE_ESCAPE
            .matcher(text)
            .replaceAll(found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? found.group()
                        : Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  @Override
  public boolean next() {
    if (!skipBlanks()) {
      return false;
    }
    int first = text.codePointAt(start);
    if (first == '/' && text.startsWith("//", start)) {
      takeLineComment();
    } else if (first == '/' && text.startsWith("/*", start)) {
      int close = text.indexOf("*/", start + 2);
      kind = close < 0 ? Kind.SYMBOL : Kind.BLOCK_COMMENT;
      end = close < 0 ? text.length() : close + 2;
    } else if (first == '"' || first == '\'') {
      kind = Kind.QUOTED;
      skipQuoted(text.startsWith("\"\"\"", start) ? "\"\"\"" : Character.toString(first));
    } else if (Character.isJavaIdentifierPart(first)) {
      kind = Kind.WORD;
      while (end < text.length() && Character.isJavaIdentifierPart(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
    } else {
      kind = Kind.SYMBOL;
      end += Character.charCount(first);
    }
    return true;
  }

  private void skipQuoted(String quote) {
    end += quote.length();
    while (end < text.length() && (quote.length() > 1 || !isLineEnd(end))) {
      if (text.startsWith(quote, end)) {
        end += quote.length();
        return;
      }
      end = Math.min(text.length(), end + (text.charAt(end) == '\\' ? 2 : 1));
    }
  }
}
