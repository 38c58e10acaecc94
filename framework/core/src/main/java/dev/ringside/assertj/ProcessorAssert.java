package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.Lookup;
import dev.ringside.internal.expect.ProcessorExpectation;
import dev.ringside.result.ProcessorInfo;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** Assertions on what one processor was offered and did. */
@SuppressWarnings("exports") // No member names the expectation.
public final class ProcessorAssert
    extends ExpectationAssert<ProcessorAssert, ProcessorInfo, ProcessorExpectation> {
  ProcessorAssert(@Nullable ProcessorInfo actual) {
    super(actual, ProcessorAssert.class, null);
  }

  /** Goes on with what the processor did in this round alone. */
  public ProcessorAssert inRound(int number) {
    return navigate(
        it -> it.inRound(number), ProcessorExpectation::processor, ProcessorAssert::new);
  }

  /** Its {@code process} was called. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasCalled() {
    return check(ProcessorExpectation::wasCalled);
  }

  /** Its {@code process} was never called. It may have been initialised. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasNeverCalled() {
    return check(ProcessorExpectation::wasNeverCalled);
  }

  /** It was called in exactly these rounds. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasCalledInRounds(int... rounds) {
    return check(it -> it.wasCalledInRounds(rounds));
  }

  /** Its {@code init} was called. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasInitialized() {
    return check(ProcessorExpectation::wasInitialized);
  }

  /** Its {@code init} was never called. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasNeverInitialized() {
    return check(ProcessorExpectation::wasNeverInitialized);
  }

  /** It was offered these annotations, and maybe others. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasOffered(Class<?>... annotations) {
    return check(it -> it.wasOffered(Lookup.namesOf(annotations)));
  }

  /** As {@link #wasOffered(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasOffered(String... annotations) {
    return check(it -> it.wasOffered(annotations));
  }

  /** These annotations were present, and it was offered none of them. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasNotOffered(Class<?>... annotations) {
    return check(it -> it.wasNotOffered(Lookup.namesOf(annotations)));
  }

  /** As {@link #wasNotOffered(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasNotOffered(String... annotations) {
    return check(it -> it.wasNotOffered(annotations));
  }

  /** It claimed these annotations, and maybe others. */
  @CanIgnoreReturnValue
  public ProcessorAssert claimed(Class<?>... annotations) {
    return check(it -> it.claimed(Lookup.namesOf(annotations)));
  }

  /** As {@link #claimed(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorAssert claimed(String... annotations) {
    return check(it -> it.claimed(annotations));
  }

  /** It claimed these annotations and no other. */
  @CanIgnoreReturnValue
  public ProcessorAssert claimedOnly(Class<?>... annotations) {
    return check(it -> it.claimedOnly(Lookup.namesOf(annotations)));
  }

  /**
   * As {@link #claimedOnly(Class...)}, by simple or qualified name. The name {@code *} stands for
   * ending a round without annotations, and is needed if that starved a processor.
   */
  @CanIgnoreReturnValue
  public ProcessorAssert claimedOnly(String... annotations) {
    return check(it -> it.claimedOnly(annotations));
  }

  /**
   * It was called, and claimed nothing, nor ended a round without annotations by supporting {@code
   * *} and returning true.
   */
  @CanIgnoreReturnValue
  public ProcessorAssert claimedNothing() {
    return check(ProcessorExpectation::claimedNothing);
  }

  /** Its calls returned exactly these values, one for each call. */
  @CanIgnoreReturnValue
  public ProcessorAssert returned(boolean... values) {
    return check(it -> it.returned(values));
  }

  /** It was called, and every call returned this value. */
  @CanIgnoreReturnValue
  public ProcessorAssert alwaysReturned(boolean value) {
    return check(it -> it.alwaysReturned(value));
  }

  /** A claim of this earlier processor kept from it something that it supports. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasStarvedBy(Class<? extends Processor> processor) {
    return check(it -> it.wasStarvedBy(processor.getName()));
  }

  /**
   * As {@link #wasStarvedBy(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}.
   */
  @CanIgnoreReturnValue
  public ProcessorAssert wasStarvedBy(String processor) {
    return check(it -> it.wasStarvedBy(processor));
  }

  /** No claim kept from it anything that it supports. */
  @CanIgnoreReturnValue
  public ProcessorAssert wasNotStarved() {
    return check(ProcessorExpectation::wasNotStarved);
  }

  /** It created these files and no other. */
  @CanIgnoreReturnValue
  public ProcessorAssert generatedExactly(String... files) {
    return check(it -> it.generatedExactly(files));
  }

  /** It was called, and created no file. */
  @CanIgnoreReturnValue
  public ProcessorAssert generatedNothing() {
    return check(ProcessorExpectation::generatedNothing);
  }

  /** It was called, and reported no error, warning or note. */
  @CanIgnoreReturnValue
  public ProcessorAssert reportedNothing() {
    return check(ProcessorExpectation::reportedNothing);
  }
}
