package dev.ringside.junit;

import static java.util.stream.Collectors.toSet;

import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells what the compiler reported by itself from what processors reported. */
final class CompilerMessages {
  /** Only says that the warnings, which are the real cause, were fatal. */
  private static final Optional<String> WERROR = Optional.of("compiler.err.warnings.and.werror");

  private CompilerMessages() {}

  /** Why the unmarked messages of a failed compilation do not meet the outcome, if they do not. */
  static Optional<String> objectionTo(Compilation failed, Outcome outcome) {
    List<Message> causes = causesOf(failed);
    if (causes.isEmpty() || !causes.stream().allMatch(CompilerMessages::isTheCompilers)) {
      return Optional.empty();
    }
    Set<String> inputs = failed.sources().stream().map(Source::path).collect(toSet());
    Optional<Message> inTheFixture =
        causes.stream()
            .filter(cause -> cause.file().filter(inputs::contains).isPresent())
            .findFirst();
    Optional<Message> inGeneratedCode =
        causes.stream()
            .filter(cause -> cause.file().filter(file -> !inputs.contains(file)).isPresent())
            .findFirst();
    if (inTheFixture.isEmpty() && inGeneratedCode.isPresent()) {
      return Optional.of(
          "Expected the generated code to compile, but it does not, and no processor reported an"
              + " error:\n  "
              + inGeneratedCode.get()
              + remedy("//~?", inGeneratedCode.get()));
    }
    Message cause = inTheFixture.orElse(causes.get(0));
    return Optional.of(
        (outcome == Outcome.FAILURE
                ? "Expected a processor to fail the compilation"
                : "Expected the compilation to succeed, or a processor to fail it")
            + ", but only the compiler objected:\n  "
            + cause
            + inGeneratedCode
                .map(other -> "\nGenerated code does not compile either:\n  " + other)
                .orElse("")
            + remedy(inTheFixture.isPresent() ? "//~" : "//~?", cause));
  }

  static List<Message> causesOf(Compilation failed) {
    List<Message> errors =
        failed.messages().stream()
            .filter(message -> message.isError() && !message.code().equals(WERROR))
            .toList();
    return errors.isEmpty()
        ? failed.messages().stream().filter(Message::isWarning).toList()
        : errors;
  }

  private static boolean isTheCompilers(Message message) {
    return message.processorId().isEmpty();
  }

  private static String remedy(String marker, Message cause) {
    return "\nIf that is meant, mark it in the fixture with "
        + marker
        + (cause.isError() ? " error" : " warning")
        + ": text, or assert on it, as with hadErrorContaining.";
  }
}
