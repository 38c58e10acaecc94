package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.failure.Unmet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/** Reports what an expectation finds as AssertJ's own failures. */
abstract class ExpectationAssert<S extends ExpectationAssert<S, A, E>, A, E>
    extends AbstractAssert<S, A> {

  /** Null after a soft failure on the way here: there is nothing left to check then. */
  private @Nullable E expectation;

  @Nullable RingsideSoftAssertions softly;

  ExpectationAssert(@Nullable A actual, Class<?> selfType, @Nullable E expectation) {
    super(actual, selfType);
    this.expectation = expectation;
  }

  final S check(Consumer<E> step) {
    narrow(current -> {
      step.accept(current);
      return current;
    });
    return myself;
  }

  final <T extends ExpectationAssert<T, B, N>, B, N> T navigate(
      Function<E, N> step, Function<N, B> actualOf, Function<@Nullable B, T> create) {
    N next = narrow(step);
    T result = create.apply(next == null ? null : actualOf.apply(next));
    ExpectationAssert<T, B, N> inner = result;
    inner.expectation = next;
    inner.softly = softly;
    inner.info.description(info.description());
    inner.info.overridingErrorMessage(info.overridingErrorMessage());
    return result;
  }

  @CanIgnoreReturnValue
  final <N> @Nullable N narrow(Function<E, N> step) {
    if (expectation == null) {
      if (softly == null) {
        isNotNull();
      }
      return null;
    }
    try {
      N next = step.apply(expectation);
      if (softly != null) {
        softly.succeeded();
      }
      return next;
    } catch (Unmet unmet) {
      unmet.barUpdates();
      AssertionError failure =
          unmet
              .difference()
              .map(d -> failureWithActualExpected(d.actual(), d.expected(), "%s", unmet.text()))
              .orElseGet(() -> failure("%s", unmet.text()));
      if (softly == null) {
        throw failure;
      }
      softly.collectAssertionError(failure);
      return null;
    }
  }
}
