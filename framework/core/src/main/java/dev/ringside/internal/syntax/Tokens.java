package dev.ringside.internal.syntax;

/** A cursor over source text that tells code from comments and literals. */
public interface Tokens {
  /** Moves to the next token or comment, and returns false at the end of the text. */
  boolean next();

  JavaTokens.Kind kind();

  int start();

  String token();

  /** Moves to the next token that is not a comment, and returns false at the end of the text. */
  boolean nextCode();

  static Tokens of(String path, String text) {
    return path.endsWith(".kt") ? new KotlinTokens(text) : new JavaTokens(text);
  }
}
