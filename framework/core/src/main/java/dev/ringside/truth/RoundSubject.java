package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.Lookup;
import dev.ringside.internal.expect.RoundExpectation;
import org.jspecify.annotations.Nullable;

/** Propositions about one round. */
@SuppressWarnings("exports") // No member names the expectation.
public final class RoundSubject extends ExpectationSubject<RoundExpectation> {
  RoundSubject(FailureMetadata metadata, @Nullable RoundExpectation found) {
    super(metadata, found == null ? null : found.round(), found);
  }

  /** The roots were exactly those with these qualified names, in any order. */
  @CanIgnoreReturnValue
  public RoundSubject hadRoots(String... roots) {
    verify(it -> it.hadRoots(roots));
    return this;
  }

  /** Exactly these processors were called, in this order. */
  @CanIgnoreReturnValue
  public RoundSubject calledInOrder(Class<?>... processors) {
    verify(it -> it.calledInOrder(Lookup.namesOf(processors)));
    return this;
  }

  /** As {@link #calledInOrder(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public RoundSubject calledInOrder(String... processors) {
    verify(it -> it.calledInOrder(processors));
    return this;
  }

  /** No processor was called. */
  @CanIgnoreReturnValue
  public RoundSubject calledNobody() {
    verify(RoundExpectation::calledNobody);
    return this;
  }

  /** Exactly these annotations were present and not claimed. */
  @CanIgnoreReturnValue
  public RoundSubject leftUnclaimed(Class<?>... annotations) {
    verify(it -> it.leftUnclaimed(Lookup.namesOf(annotations)));
    return this;
  }

  /** As {@link #leftUnclaimed(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public RoundSubject leftUnclaimed(String... annotations) {
    verify(it -> it.leftUnclaimed(annotations));
    return this;
  }

  /** Every annotation present was claimed. */
  @CanIgnoreReturnValue
  public RoundSubject leftNothingUnclaimed() {
    verify(RoundExpectation::leftNothingUnclaimed);
    return this;
  }

  /** Processors were told that processing is over. */
  @CanIgnoreReturnValue
  public RoundSubject wasLast() {
    verify(RoundExpectation::wasLast);
    return this;
  }

  /** As the round began, {@code errorRaised()} had this value. */
  @CanIgnoreReturnValue
  public RoundSubject hadErrorRaised(boolean expected) {
    verify(it -> it.hadErrorRaised(expected));
    return this;
  }

  /** These files were created in the round, and no other. */
  @CanIgnoreReturnValue
  public RoundSubject generatedExactly(String... files) {
    verify(it -> it.generatedExactly(files));
    return this;
  }

  /** No file was created in the round. */
  @CanIgnoreReturnValue
  public RoundSubject generatedNothing() {
    verify(RoundExpectation::generatedNothing);
    return this;
  }
}
