package dev.ringside.result;

import dev.ringside.internal.text.Phrases;
import java.util.List;

/** Why a processor was not called. */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class Skip extends Value {
  /** The reasons for which a compiler leaves a processor out. */
  public enum Reason {
    /** The round had no annotation that the processor supports. */
    NOTHING_MATCHED,
    /** It was reached, but earlier processors had claimed all that it supports. */
    CLAIMED_EARLIER,
    /** The search for processors ended before it, since nothing was left unclaimed. */
    NOT_REACHED,
    /** The compiler stopped first: before any round, or on a crash. */
    COMPILER_STOPPED
  }

  private final ProcessorId processorId;
  private final Reason reason;
  private final List<Starvation> starvations;

  Skip(ProcessorId processorId, Reason reason, List<Starvation> starvations) {
    this.processorId = processorId;
    this.reason = reason;
    this.starvations = List.copyOf(starvations);
  }

  /** The processor that was not called. */
  public ProcessorId processorId() {
    return processorId;
  }

  /** Why not. */
  public Reason reason() {
    return reason;
  }

  /** The claims that kept annotations from it. */
  public List<Starvation> starvations() {
    return starvations;
  }

  /** The reason in words, such as {@code not reached: nothing was left unclaimed}. */
  public String explanation() {
    return switch (reason) {
      case NOTHING_MATCHED -> "not called: no annotation that it supports";
      case CLAIMED_EARLIER ->
          "not called: "
              + Phrases.list(
                  starvations.stream()
                      .map(s -> s.by() + " claimed " + Phrases.annotations(s.annotations()))
                      .toList());
      case NOT_REACHED -> "not reached: nothing was left unclaimed";
      case COMPILER_STOPPED -> "not reached: the compiler stopped first";
    };
  }

  @Override
  public String toString() {
    return processorId + " " + explanation();
  }

  @Override
  Object state() {
    return List.of(processorId, reason, starvations);
  }
}
