package dev.ringside.result;

import dev.ringside.internal.text.Phrases;
import java.util.List;

/**
 * Why a processor was not called.
 *
 * @param processorId the processor that was not called
 * @param reason why not
 * @param starvations the claims that kept annotations from it
 */
public record Skip(ProcessorId processorId, Reason reason, List<Starvation> starvations) {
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

  /** Copies the list. */
  public Skip {
    starvations = List.copyOf(starvations);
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
}
