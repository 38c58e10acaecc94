package dev.ringside.internal.expect;

import dev.ringside.result.Compilation;

/**
 * What must hold for an expectation to mean anything.
 *
 * @param despiteFailure whether the assertion has said that the compilation is meant to fail
 */
public record Premises(Compilation compilation, boolean despiteFailure) {
  /** Right files are worth nothing if they do not compile, or come with a wrong error. */
  void requireNoUndeclaredFailure(String expectation) {
    if (compilation.succeeded()
        || despiteFailure
        || TestScope.of(compilation).filter(TestScope::mayFail).isPresent()) {
      return;
    }
    if (!Markers.markAnError(compilation)) {
      throw new Unmet(
          MessageList.aboutGeneratedCode(compilation)
              + "Expected "
              + expectation
              + ", but the compilation failed"
              + MessageList.first(compilation, Severity.ERROR)
              + "\nIf it is meant to fail, mark its errors or go on from despiteFailure().",
          compilation);
    }
    new MessageList(compilation).requireMarked();
  }

  /** That a processor did not do something says nothing if it had no chance to. */
  void requireProcessing(String expectation) {
    if (compilation.processorsUnderTest().isEmpty()) {
      throw neverRan(expectation, "The compilation had no processors.");
    }
    requireRounds(expectation);
    if (!compilation.succeeded() && !compilation.calledAProcessor()) {
      throw neverRan(
          expectation,
          "The compilation failed and called no processor"
              + MessageList.first(compilation, Severity.ERROR));
    }
  }

  /** As {@link #requireProcessing}, for what may rightly be said of a processor never called. */
  void requireRounds(String expectation) {
    if (!compilation.processors().isEmpty() && compilation.rounds().isEmpty()) {
      throw neverRan(
          expectation,
          "The compiler stopped before the first round"
              + MessageList.first(compilation, Severity.ERROR));
    }
  }

  private Unmet neverRan(String expectation, String why) {
    return new Unmet(
        "Expected " + expectation + ", but processing never ran, so that says nothing.\n" + why,
        compilation);
  }
}
