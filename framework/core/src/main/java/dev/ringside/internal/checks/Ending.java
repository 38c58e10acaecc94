package dev.ringside.internal.checks;

import com.google.common.base.Throwables;
import dev.ringside.internal.recording.Halt;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How a compilation ended.
 *
 * @param culprit the processor that crashed or reported the first error, or empty
 * @param detail the crash or the first error, or empty
 */
record Ending(Ending.Kind kind, String culprit, String detail) {
  enum Kind {
    SUCCEEDED,
    FAILED,
    CRASHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Ending of(Compilation compilation) {
    Halt halt = compilation.recording().halt();
    if (halt instanceof Halt.Crash crash) {
      String headline = crash.description().lines().findFirst().orElseThrow();
      return new Ending(Kind.CRASHED, crash.processor().name(), headline + origin(crash.thrown()));
    } else if (halt != null) {
      return new Ending(Kind.CRASHED, "", halt.description());
    }
    List<Message> errors = compilation.messages().stream().filter(Message::isError).toList();
    Optional<Message> first =
        errors.stream()
            .filter(error -> error.processorId().isPresent())
            .findFirst()
            .or(() -> errors.stream().findFirst());
    return new Ending(
        compilation.succeeded() ? Kind.SUCCEEDED : Kind.FAILED,
        first.map(Changes::reporterOf).orElse(""),
        first.map(Message::toString).orElse(""));
  }

  /** For processors that could not even be made. */
  static Ending ofFailureToStart(Throwable thrown) {
    Throwable root = Throwables.getRootCause(thrown);
    return new Ending(Kind.CRASHED, "", "Making the processors threw " + root + origin(root));
  }

  private static String origin(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .findFirst()
        .map(frame -> "\n    at " + frame)
        .orElse("");
  }
}
