package dev.ringside.result;

import dev.ringside.internal.text.Phrases;
import java.util.Set;

/**
 * An earlier processor's claim kept annotations from a later one that supports them. A processor
 * that was never asked what it supports counts as supporting everything.
 *
 * @param starved the later processor
 * @param by the processor that claimed
 * @param round the number of the round
 * @param annotations what was kept from it; empty if a {@code *} processor returned true in a round
 *     without annotations, which also ends the search for processors
 */
public record Starvation(ProcessorId starved, ProcessorId by, int round, Set<String> annotations) {
  /** Copies the set. */
  public Starvation {
    annotations = Values.sorted(annotations);
  }

  /** A sentence about the starved processor that says who claimed what, and when. */
  @Override
  public String toString() {
    String deed =
        annotations.isEmpty()
            ? "supports * and returned true"
            : "claimed " + Phrases.annotations(annotations);
    return by + ", which runs before it, " + deed + " in round " + round + ".";
  }
}
