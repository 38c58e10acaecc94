package dev.ringside.truth;

import static com.google.common.truth.Fact.simpleFact;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.StandardSubjectBuilder;
import com.google.common.truth.Subject;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.source.Difference;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reports what an expectation finds as Truth's own failures. */
abstract class ExpectationSubject<E> extends Subject {
  private final @Nullable E expectation;

  ExpectationSubject(FailureMetadata metadata, @Nullable Object actual, @Nullable E expectation) {
    super(metadata, actual);
    this.expectation = expectation;
  }

  final void verify(Consumer<E> step) {
    narrow(current -> {
      step.accept(current);
      return current;
    });
  }

  final <N, S extends Subject> S navigate(
      String name, Function<E, N> step, BiFunction<FailureMetadata, @Nullable N, S> create) {
    N next = narrow(step);
    Factory<S, Object> factory = (metadata, unused) -> create.apply(metadata, next);
    return checkUnlessFailed(name, next).about(factory).that(name);
  }

  /** Under {@code Expect} a chain goes on after a failure, and must not fail a second time. */
  final StandardSubjectBuilder checkUnlessFailed(String name, @Nullable Object found) {
    return found == null ? ignoreCheck() : check("%s", name);
  }

  @CanIgnoreReturnValue
  final <N> @Nullable N narrow(Function<E, N> step) {
    if (expectation == null) {
      failWithoutActual(simpleFact("expected not to be null"));
      return null;
    }
    try {
      return step.apply(expectation);
    } catch (Unmet unmet) {
      unmet.barUpdates();
      Optional<Throwable> cause = unmet.difference().flatMap(ExpectationSubject::forTheIde);
      if (cause.isPresent()) {
        check("content()").about(Caused::new).that(cause.get()).fail(unmet.text());
      } else {
        failWithoutActual(simpleFact(unmet.text()));
      }
      return null;
    }
  }

  /**
   * Truth's own comparison failure would print both files whole. IDEs also open their diff view for
   * a cause of the type that the running test framework uses.
   */
  private static Optional<Throwable> forTheIde(Difference difference) {
    try {
      return Optional.of(
          Class.forName("org.opentest4j.AssertionFailedError")
              .asSubclass(Throwable.class)
              .getConstructor(String.class, Object.class, Object.class)
              .newInstance("The files differ", difference.expected(), difference.actual()));
    } catch (ReflectiveOperationException notJupiter) {
      try {
        return Optional.of(
            Class.forName("org.junit.ComparisonFailure")
                .asSubclass(Throwable.class)
                .getConstructor(String.class, String.class, String.class)
                .newInstance("The files differ", difference.expected(), difference.actual()));
      } catch (ReflectiveOperationException noJUnit) {
        return Optional.empty();
      }
    }
  }

  /** Truth makes a subject's throwable the cause of its failure. */
  private static final class Caused extends Subject {
    Caused(FailureMetadata metadata, @Nullable Throwable cause) {
      super(metadata, cause);
    }

    void fail(String text) {
      failWithoutActual(simpleFact(text));
    }
  }
}
