package dev.ringside.result;

import dev.ringside.internal.recording.RecordedRound;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One round of processing, even one in which nobody was called. Equal runs have equal rounds. */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class Round extends Value {
  private final RecordedRound recorded;
  private final List<Call> calls;
  private final List<Skip> skipped;
  private final List<Starvation> starvations;

  Round(
      RecordedRound recorded, List<Call> calls, List<Skip> skipped, List<Starvation> starvations) {
    this.recorded = recorded;
    this.calls = List.copyOf(calls);
    this.skipped = List.copyOf(skipped);
    this.starvations = List.copyOf(starvations);
  }

  /** The round's number, from 1. */
  public int number() {
    return recorded.number();
  }

  /** Whether processors were told that processing is over. */
  public boolean isLast() {
    return recorded.isLast();
  }

  /** Whether processors were told, as the round began, of an earlier error. */
  public boolean errorRaised() {
    return recorded.errorRaised();
  }

  /** The qualified names of the types, packages and modules that the round processes. */
  public List<String> roots() {
    return recorded.roots();
  }

  /** The qualified names of the annotations present on and in the roots. */
  public Set<String> annotations() {
    return sorted(recorded.annotations());
  }

  /** The calls to {@code init} and {@code process}, in order. */
  public List<Call> calls() {
    return calls;
  }

  /** The calls to {@code process}, in order. */
  public List<Invocation> invocations() {
    return calls.stream().filter(Invocation.class::isInstance).map(Invocation.class::cast).toList();
  }

  /** The processors that were not called, and why. */
  public List<Skip> skipped() {
    return skipped;
  }

  /** The claims that kept annotations from later processors, called or not. */
  public List<Starvation> starvations() {
    return starvations;
  }

  /** The annotations present that no processor claimed. */
  public Set<String> unclaimed() {
    Set<String> unclaimed = new TreeSet<>(recorded.annotations());
    invocations().forEach(invocation -> unclaimed.removeAll(invocation.claimed()));
    return Collections.unmodifiableSet(unclaimed);
  }

  /** This round's part of the transcript. */
  @Override
  public String toString() {
    return Transcript.of(this);
  }

  boolean hasClaims() {
    return calls.stream().noneMatch(call -> ((AbstractCall) call).recorded.deferred() != null);
  }

  @Override
  Object state() {
    return List.of(recorded, calls, skipped, starvations);
  }
}
