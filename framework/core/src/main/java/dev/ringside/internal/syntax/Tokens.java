package dev.ringside.internal.syntax;

/** A cursor over source text that tells code from comments and literals. */
public interface Tokens {
  /** Moves to the next token or comment, and returns false at the end of the text. */
  boolean next();

  JavaTokens.Kind kind();

  int start();

  String token();
}
