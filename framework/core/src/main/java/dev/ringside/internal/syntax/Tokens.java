package dev.ringside.internal.syntax;

/** A cursor over source text that tells code from comments and literals. */
public abstract class Tokens {
  final String text;
  JavaTokens.Kind kind = JavaTokens.Kind.SYMBOL;
  int start;
  int end;

  Tokens(String text) {
    this.text = text;
  }

  public static Tokens of(String path, String text) {
    return path.endsWith(".kt") ? new KotlinTokens(text) : new JavaTokens(text);
  }

  /** Moves to the next token or comment, and returns false at the end of the text. */
  public abstract boolean next();

  /** Moves to the next token that is not a comment, and returns false at the end of the text. */
  public final boolean nextCode() {
    while (next()) {
      if (!isComment()) {
        return true;
      }
    }
    return false;
  }

  public final boolean isComment() {
    return kind == JavaTokens.Kind.LINE_COMMENT || kind == JavaTokens.Kind.BLOCK_COMMENT;
  }

  public final JavaTokens.Kind kind() {
    return kind;
  }

  public final int start() {
    return start;
  }

  public final int end() {
    return end;
  }

  public final String token() {
    return text.substring(start, end);
  }

  /** Whether the current token is exactly this text. */
  public final boolean is(String token) {
    return end - start == token.length() && text.startsWith(token, start);
  }

  /** Starts an empty token after the blanks, and returns false at the end of the text. */
  final boolean skipBlanks() {
    start = end;
    while (start < text.length() && isBlank(text.charAt(start))) {
      start++;
    }
    end = start;
    return start < text.length();
  }

  final void takeLineComment() {
    kind = JavaTokens.Kind.LINE_COMMENT;
    while (end < text.length() && !isLineEnd(end)) {
      end++;
    }
  }

  final boolean isLineEnd(int index) {
    return text.charAt(index) == '\n' || text.charAt(index) == '\r';
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\f';
  }
}
