package dev.ringside.compiletesting.suite;

import java.util.concurrent.Callable;

/**
 * One thing that a test might do with the library.
 *
 * @param verdict "passes", "fails" or "throws"
 * @param body gives what it has seen, if that is to be compared too
 */
public record Use(String name, String verdict, Callable<?> body) {
  /** The verdict, and then what was seen or thrown. */
  public String outcome() {
    try {
      return "passes: " + body.call();
    } catch (AssertionError e) {
      return "fails";
    } catch (Exception e) {
      return "throws "
          + e.getClass().getName()
          + (e.getClass() == RuntimeException.class
              ? " " + e.getMessage() + " caused by " + e.getCause()
              : "");
    }
  }
}
