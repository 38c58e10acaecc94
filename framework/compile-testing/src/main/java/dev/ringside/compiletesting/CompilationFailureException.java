package dev.ringside.compiletesting;

/** The compiler stopped without an error that explains why. */
public class CompilationFailureException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CompilationFailureException(String message) {
    super(message);
  }
}
