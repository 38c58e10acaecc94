package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.Lookup;
import dev.ringside.internal.expect.RoundExpectation;
import dev.ringside.result.Round;
import org.jspecify.annotations.Nullable;

/** Assertions on one round. */
@SuppressWarnings("exports") // No member names the expectation.
public final class RoundAssert extends ExpectationAssert<RoundAssert, Round, RoundExpectation> {
  RoundAssert(@Nullable Round actual) {
    super(actual, RoundAssert.class, null);
  }

  /** The roots were exactly those with these qualified names, in any order. */
  @CanIgnoreReturnValue
  public RoundAssert hadRoots(String... roots) {
    return check(it -> it.hadRoots(roots));
  }

  /** Exactly these processors were called, in this order. */
  @CanIgnoreReturnValue
  public RoundAssert calledInOrder(Class<?>... processors) {
    return check(it -> it.calledInOrder(Lookup.namesOf(processors)));
  }

  /** As {@link #calledInOrder(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public RoundAssert calledInOrder(String... processors) {
    return check(it -> it.calledInOrder(processors));
  }

  /** No processor was called. */
  @CanIgnoreReturnValue
  public RoundAssert calledNobody() {
    return check(RoundExpectation::calledNobody);
  }

  /** Exactly these annotations were present and not claimed. */
  @CanIgnoreReturnValue
  public RoundAssert leftUnclaimed(Class<?>... annotations) {
    return check(it -> it.leftUnclaimed(Lookup.namesOf(annotations)));
  }

  /** As {@link #leftUnclaimed(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public RoundAssert leftUnclaimed(String... annotations) {
    return check(it -> it.leftUnclaimed(annotations));
  }

  /** Every annotation present was claimed. */
  @CanIgnoreReturnValue
  public RoundAssert leftNothingUnclaimed() {
    return check(RoundExpectation::leftNothingUnclaimed);
  }

  /** Processors were told that processing is over. */
  @CanIgnoreReturnValue
  public RoundAssert wasLast() {
    return check(RoundExpectation::wasLast);
  }

  /** As the round began, {@code errorRaised()} had this value. */
  @CanIgnoreReturnValue
  public RoundAssert hadErrorRaised(boolean expected) {
    return check(it -> it.hadErrorRaised(expected));
  }

  /** These files were created in the round, and no other. */
  @CanIgnoreReturnValue
  public RoundAssert generatedExactly(String... files) {
    return check(it -> it.generatedExactly(files));
  }

  /** No file was created in the round. */
  @CanIgnoreReturnValue
  public RoundAssert generatedNothing() {
    return check(RoundExpectation::generatedNothing);
  }
}
