package dev.ringside.result;

import dev.ringside.internal.text.Phrases;
import java.util.List;
import java.util.Set;

/**
 * An earlier processor's claim kept annotations from a later one that supports them. A processor
 * that was never asked what it supports counts as supporting everything.
 */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class Starvation extends Value {
  private final ProcessorId starved;
  private final ProcessorId by;
  private final int round;
  private final Set<String> annotations;

  Starvation(ProcessorId starved, ProcessorId by, int round, Set<String> annotations) {
    this.starved = starved;
    this.by = by;
    this.round = round;
    this.annotations = sorted(annotations);
  }

  /** The later processor. */
  public ProcessorId starved() {
    return starved;
  }

  /** The processor that claimed. */
  public ProcessorId by() {
    return by;
  }

  /** The number of the round. */
  public int round() {
    return round;
  }

  /**
   * What was kept from the later processor. It is empty if a {@code *} processor returned true in a
   * round without annotations, which also ends the search for processors.
   */
  public Set<String> annotations() {
    return annotations;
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

  @Override
  Object state() {
    return List.of(starved, by, round, annotations);
  }
}
