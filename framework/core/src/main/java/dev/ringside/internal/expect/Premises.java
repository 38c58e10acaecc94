package dev.ringside.internal.expect;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.Markers;
import dev.ringside.internal.markers.MessageList;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import java.util.Optional;

/**
 * What must hold for an expectation to mean anything.
 *
 * @param despiteFailure whether the assertion has said that the compilation is meant to fail
 */
public record Premises(Compilation compilation, boolean despiteFailure) {
  /**
   * Generated files count only if the compilation succeeded, or failed as the test says it must.
   */
  void requireNoUndeclaredFailure(String expectation) {
    if (compilation.succeeded()
        || despiteFailure
        || TestScope.of(compilation).filter(TestScope::mayFail).isPresent()) {
      return;
    }
    if (!Markers.markAnError(compilation)) {
      throw new Unmet(
          Quotes.aboutGeneratedCode(compilation)
              + "Expected "
              + expectation
              + ", but the compilation failed"
              + Quotes.firstMessage(compilation, Message::isError)
              + "\nIf it is meant to fail, mark its errors or go on from despiteFailure().",
          compilation);
    }
    new MessageList(compilation).requireMarked();
  }

  /** An assertion that something did not happen would pass by accident if no processor ever ran. */
  void requireProcessing(String expectation) {
    if (compilation.processorsUnderTest().isEmpty()) {
      throw neverRan(expectation, "The compilation had no processors.");
    }
    requireRounds(expectation);
    if (!compilation.succeeded() && !compilation.calledAProcessor()) {
      throw neverRan(
          expectation,
          "The compilation failed and called no processor"
              + Quotes.firstMessage(compilation, Message::isError));
    }
  }

  /** A weaker {@link #requireProcessing}: rounds must have run, but need not have called anyone. */
  void requireRounds(String expectation) {
    if (!compilation.processors().isEmpty() && compilation.rounds().isEmpty()) {
      throw neverRan(
          expectation,
          "The compiler stopped before the first round"
              + Quotes.firstMessage(compilation, Message::isError));
    }
    if (compilation.messages().stream().anyMatch(this::isASyntaxErrorInKotlinInput)) {
      throw new Unmet(
          "Expected "
              + expectation
              + ", but the fixture does not parse, so that says nothing"
              + Quotes.firstMessage(compilation, this::isASyntaxErrorInKotlinInput),
          compilation);
    }
  }

  /** KSP runs its rounds on whatever it can make of such a file. */
  private boolean isASyntaxErrorInKotlinInput(Message message) {
    return message.code().equals(Optional.of("SYNTAX"))
        && compilation.sources().stream()
            .anyMatch(source -> message.file().equals(Optional.of(source.path())));
  }

  /** Without claims, that nothing was claimed, offered or starved would always hold. */
  void requireClaims() {
    if (!compilation.recording().hasClaims()) {
      throw new IllegalArgumentException(
          compilation.compiler()
              + " has no claims: it offers no annotations, and calls every processor in every round."
              + " Assert on the calls, the files, or Compilation.leftDeferred().");
    }
  }

  private Unmet neverRan(String expectation, String why) {
    return new Unmet(
        "Expected " + expectation + ", but processing never ran, so that says nothing.\n" + why,
        compilation);
  }
}
