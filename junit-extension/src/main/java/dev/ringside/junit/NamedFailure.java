package dev.ringside.junit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.function.Try;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/**
 * Puts a line ahead of a failure's message. Surefire's summary shows only the message, and calls an
 * invocation {@code method()[1]}. A message cannot be changed, so the failure is made anew.
 */
final class NamedFailure {
  /** Stands for an exception that cannot be made with another message. */
  private static final class InvocationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvocationException(String message, Throwable cause) {
      super(message, cause);
    }
  }

  private NamedFailure() {}

  static Throwable of(String name, Throwable failure) {
    Throwable named = copy(name, failure).orElseGet(() -> wrap(name, failure));
    named.setStackTrace(failure.getStackTrace());
    return named;
  }

  private static Optional<Throwable> copy(String name, Throwable failure) {
    String message = name + "\n" + Objects.toString(failure.getMessage(), "");
    Optional<Throwable> copy;
    if (failure instanceof MultipleFailuresError several) {
      String heading = message.replaceFirst("(?s) \\(\\d+ failures?\\).*", "");
      copy = Optional.of(new MultipleFailuresError(heading, several.getFailures()));
    } else if (failure instanceof AssertionFailedError error) {
      copy =
          Optional.of(
              error.isExpectedDefined() && error.isActualDefined()
                  ? new AssertionFailedError(message, error.getExpected(), error.getActual())
                  : new AssertionFailedError(message));
    } else if (failure.getClass() == AssertionError.class) {
      copy = Optional.of(new AssertionError(message));
    } else {
      copy =
          Try.<Throwable>call(
                  () -> failure.getClass().getConstructor(String.class).newInstance(message))
              .toOptional()
              .filter(made -> message.equals(made.getMessage()));
    }
    return copy.flatMap(made -> Try.call(() -> withCausesOf(failure, made)).toOptional());
  }

  /** Throws if the copy's constructor has set a cause already. */
  private static Throwable withCausesOf(Throwable original, Throwable copy) {
    if (original.getCause() != null) {
      copy.initCause(original.getCause());
    }
    List.of(original.getSuppressed()).forEach(copy::addSuppressed);
    return copy;
  }

  /** Repeats only the first paragraph: the cause has the rest, such as a transcript. */
  private static Throwable wrap(String name, Throwable failure) {
    String text = failure instanceof AssertionError ? failure.getMessage() : failure.toString();
    String message = name + "\n" + Objects.toString(text, "").strip().split("\\R\\R", 2)[0];
    if (!(failure instanceof AssertionError)) {
      return new InvocationException(message, failure);
    }
    // Truth's failures have their two texts as JUnit 4's ComparisonFailure has.
    Object expected = property(failure, "getExpected");
    Object actual = property(failure, "getActual");
    return expected == null || actual == null
        ? new AssertionFailedError(message, failure)
        : new AssertionFailedError(message, expected, actual, failure);
  }

  private static @Nullable Object property(Throwable failure, String getter) {
    return ReflectionSupport.findMethod(failure.getClass(), getter)
        .flatMap(method -> Try.call(() -> method.invoke(failure)).toOptional())
        .orElse(null);
  }
}
