package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;

import com.google.common.truth.StandardSubjectBuilder;
import dev.ringside.assertj.RingsideSoftAssertions;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Assertions that have not run yet, and that can run in AssertJ and in Truth.
 *
 * @param steps in the order in which they run
 */
record Chain<A, T>(
    Supplier<A> assertj,
    Function<RingsideSoftAssertions, A> softAssertj,
    Function<StandardSubjectBuilder, T> truth,
    List<Step> steps) {

  /**
   * One assertion of a chain.
   *
   * @param addedBy the method of a {@link Steps} class that added it
   * @param before the chain up to it
   */
  record Step(StackFrame addedBy, Chain<?, ?> before) {}

  static <A, T> Chain<A, T> start(
      Supplier<A> assertj,
      Function<RingsideSoftAssertions, A> softAssertj,
      Function<StandardSubjectBuilder, T> truth) {
    return new Chain<>(assertj, softAssertj, truth, List.of());
  }

  <B, U> Chain<B, U> then(Function<A, B> inAssertj, Function<T, U> inTruth) {
    List<Step> more = new ArrayList<>(steps);
    more.add(new Step(caller(), this));
    return new Chain<>(
        () -> inAssertj.apply(assertj.get()),
        softAssertj.andThen(inAssertj),
        truth.andThen(inTruth),
        more);
  }

  @Override
  public String toString() {
    return steps.stream().map(step -> step.addedBy().getMethodName()).collect(joining("."));
  }

  /** The frame that called the method that calls this one. */
  static StackFrame caller() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames -> frames.skip(2).findFirst().orElseThrow());
  }
}
