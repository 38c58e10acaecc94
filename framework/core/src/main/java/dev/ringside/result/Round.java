package dev.ringside.result;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * One round of processing, even one in which nobody was called.
 *
 * @param number the round's number, from 1
 * @param isLast whether processors were told that processing is over
 * @param errorRaised whether processors were told, as the round began, of an earlier error
 * @param roots the qualified names of the types, packages and modules that the round processes
 * @param annotations the qualified names of the annotations present on and in the roots
 * @param calls the calls to {@code init} and {@code process}, in order
 * @param skipped the processors that were not called, and why
 * @param starvations the claims that kept annotations from later processors, called or not
 */
public record Round(
    int number,
    boolean isLast,
    boolean errorRaised,
    List<String> roots,
    Set<String> annotations,
    List<Call> calls,
    List<Skip> skipped,
    List<Starvation> starvations) {

  /** Copies the collections. */
  public Round {
    roots = List.copyOf(roots);
    annotations = Values.sorted(annotations);
    calls = List.copyOf(calls);
    skipped = List.copyOf(skipped);
    starvations = List.copyOf(starvations);
  }

  /** The calls to {@code process}, in order. */
  public List<Invocation> invocations() {
    return calls.stream().filter(Invocation.class::isInstance).map(Invocation.class::cast).toList();
  }

  /** The annotations present that no processor claimed. */
  public Set<String> unclaimed() {
    Set<String> unclaimed = new TreeSet<>(annotations);
    invocations().forEach(invocation -> unclaimed.removeAll(invocation.claimed()));
    return Collections.unmodifiableSet(unclaimed);
  }

  /** This round's part of the transcript. */
  @Override
  public String toString() {
    return Transcript.of(this);
  }
}
