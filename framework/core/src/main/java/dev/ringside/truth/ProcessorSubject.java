package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.Lookup;
import dev.ringside.internal.expect.ProcessorExpectation;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** Propositions about what one processor was offered and did. */
@SuppressWarnings("exports") // No member names the expectation.
public final class ProcessorSubject extends ExpectationSubject<ProcessorExpectation> {
  ProcessorSubject(FailureMetadata metadata, @Nullable ProcessorExpectation found) {
    super(metadata, found == null ? null : found.processor(), found);
  }

  /** Goes on with what the processor did in this round alone. */
  public ProcessorSubject inRound(int number) {
    return navigate("inRound(" + number + ")", it -> it.inRound(number), ProcessorSubject::new);
  }

  /** Its {@code process} was called. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasCalled() {
    verify(ProcessorExpectation::wasCalled);
    return this;
  }

  /** Its {@code process} was never called. It may have been initialised. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasNeverCalled() {
    verify(ProcessorExpectation::wasNeverCalled);
    return this;
  }

  /** It was called in exactly these rounds. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasCalledInRounds(int... rounds) {
    verify(it -> it.wasCalledInRounds(rounds));
    return this;
  }

  /** Its {@code init} was called. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasInitialized() {
    verify(ProcessorExpectation::wasInitialized);
    return this;
  }

  /** Its {@code init} was never called. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasNeverInitialized() {
    verify(ProcessorExpectation::wasNeverInitialized);
    return this;
  }

  /** It was offered these annotations, and maybe others. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasOffered(Class<?>... annotations) {
    verify(it -> it.wasOffered(Lookup.namesOf(annotations)));
    return this;
  }

  /** As {@link #wasOffered(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasOffered(String... annotations) {
    verify(it -> it.wasOffered(annotations));
    return this;
  }

  /** These annotations were present, and it was offered none of them. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasNotOffered(Class<?>... annotations) {
    verify(it -> it.wasNotOffered(Lookup.namesOf(annotations)));
    return this;
  }

  /** As {@link #wasNotOffered(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasNotOffered(String... annotations) {
    verify(it -> it.wasNotOffered(annotations));
    return this;
  }

  /** It claimed these annotations, and maybe others. */
  @CanIgnoreReturnValue
  public ProcessorSubject claimed(Class<?>... annotations) {
    verify(it -> it.claimed(Lookup.namesOf(annotations)));
    return this;
  }

  /** As {@link #claimed(Class...)}, by simple or qualified name. */
  @CanIgnoreReturnValue
  public ProcessorSubject claimed(String... annotations) {
    verify(it -> it.claimed(annotations));
    return this;
  }

  /** It claimed these annotations and no other. */
  @CanIgnoreReturnValue
  public ProcessorSubject claimedOnly(Class<?>... annotations) {
    verify(it -> it.claimedOnly(Lookup.namesOf(annotations)));
    return this;
  }

  /**
   * As {@link #claimedOnly(Class...)}, by simple or qualified name. The name {@code *} stands for
   * ending a round without annotations, and is needed if that starved a processor.
   */
  @CanIgnoreReturnValue
  public ProcessorSubject claimedOnly(String... annotations) {
    verify(it -> it.claimedOnly(annotations));
    return this;
  }

  /**
   * It was called, and claimed nothing, nor ended a round without annotations by supporting {@code
   * *} and returning true.
   */
  @CanIgnoreReturnValue
  public ProcessorSubject claimedNothing() {
    verify(ProcessorExpectation::claimedNothing);
    return this;
  }

  /** Its calls returned exactly these values, one for each call. */
  @CanIgnoreReturnValue
  public ProcessorSubject returned(boolean... values) {
    verify(it -> it.returned(values));
    return this;
  }

  /** It was called, and every call returned this value. */
  @CanIgnoreReturnValue
  public ProcessorSubject alwaysReturned(boolean value) {
    verify(it -> it.alwaysReturned(value));
    return this;
  }

  /** A claim of this earlier processor kept from it something that it supports. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasStarvedBy(Class<? extends Processor> processor) {
    verify(it -> it.wasStarvedBy(processor.getName()));
    return this;
  }

  /**
   * As {@link #wasStarvedBy(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}.
   */
  @CanIgnoreReturnValue
  public ProcessorSubject wasStarvedBy(String processor) {
    verify(it -> it.wasStarvedBy(processor));
    return this;
  }

  /** No claim kept from it anything that it supports. */
  @CanIgnoreReturnValue
  public ProcessorSubject wasNotStarved() {
    verify(ProcessorExpectation::wasNotStarved);
    return this;
  }

  /** It created these files and no other. */
  @CanIgnoreReturnValue
  public ProcessorSubject generatedExactly(String... files) {
    verify(it -> it.generatedExactly(files));
    return this;
  }

  /** It was called, and created no file. */
  @CanIgnoreReturnValue
  public ProcessorSubject generatedNothing() {
    verify(ProcessorExpectation::generatedNothing);
    return this;
  }

  /** It was called, and reported no error, warning or note. */
  @CanIgnoreReturnValue
  public ProcessorSubject reportedNothing() {
    verify(ProcessorExpectation::reportedNothing);
    return this;
  }
}
