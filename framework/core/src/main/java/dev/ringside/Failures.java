package dev.ringside;

import com.google.common.base.Throwables;
import dev.ringside.internal.watching.Halt;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import java.util.concurrent.CancellationException;
import javax.annotation.processing.FilerException;
import org.jspecify.annotations.Nullable;

/** The exceptions for compilations that give no ordinary result. */
record Failures(Settings settings) {
  boolean explainsItsFailure(Compilation result) {
    if (result.messages().stream().anyMatch(Ecj::reportsOwnCrash)) {
      return false;
    }
    boolean warningsAreFatal = settings.options.hasAny("-Werror", "-failOnWarning");
    // javac fails on a processor's warning even if -nowarn keeps it from showing it.
    boolean mayHaveWarned =
        settings.options.hasAny("-nowarn")
            || result.messages().stream().anyMatch(Message::isWarning);
    return result.messages().stream().anyMatch(Message::isError)
        || (warningsAreFatal && mayHaveWarned);
  }

  RuntimeException failureFor(Halt halt, Compilation partial) {
    if (halt instanceof Halt.Limit limit) {
      return new LimitExceededException(limit.description(), partial);
    }
    Halt.Crash crash = (Halt.Crash) halt;
    if (crash.thrown() instanceof AssertionError failure) {
      throw failure;
    }
    String headline =
        crash.processor()
            + " threw from "
            + crash.method()
            + " in round "
            + crash.round()
            + ": "
            + crash.thrown()
            + (crash.round() > 1
                    && Throwables.getRootCause(crash.thrown()) instanceof FilerException
                ? "\nprocess is called again in every round, but a file can be created only once."
                : "");
    return new CrashException(headline, crash.thrown(), partial, crash.processor());
  }

  IllegalArgumentException rejected(Throwable reason) {
    return new IllegalArgumentException(
        settings.backend.name()
            + " rejected the options ["
            + settings.options
            + "]: "
            + String.valueOf(reason.getMessage()).replaceFirst("^(error|warning): ", "")
            + "\nGive an option and its value as two strings, and a processor's option as"
            + " -Akey=value. This is JDK "
            + Runtime.version().feature()
            + ".",
        reason);
  }

  static void requireNotInterrupted(@Nullable Throwable cause) {
    if (Thread.currentThread().isInterrupted()) {
      CancellationException cancelled =
          new CancellationException("The compilation was abandoned: its thread was interrupted.");
      cancelled.initCause(cause);
      throw cancelled;
    }
  }
}
