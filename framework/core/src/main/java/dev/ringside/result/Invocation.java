package dev.ringside.result;

import dev.ringside.internal.text.Phrases;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * A call to a processor's {@code process}.
 *
 * @param processorId the processor that was called
 * @param round the number of the round
 * @param offered the qualified names of the annotations that were passed to it
 * @param returned what it returned; false if it threw
 * @param threw whether it threw instead of returning
 * @param files the files that it created during the call
 * @param messages the messages that it reported during the call
 * @param time how long the call took
 */
public record Invocation(
    ProcessorId processorId,
    int round,
    Set<String> offered,
    boolean returned,
    boolean threw,
    List<GeneratedFile> files,
    List<Message> messages,
    Duration time)
    implements Call {

  /** Copies the collections. */
  public Invocation {
    offered = Values.sorted(offered);
    files = List.copyOf(files);
    messages = List.copyOf(messages);
  }

  /**
   * The annotations that this call kept from later processors. Returning true claims only what was
   * offered, so it claims nothing in the last round.
   */
  public Set<String> claimed() {
    return returned ? offered : Set.of();
  }

  @Override
  public String toString() {
    return processorId + "   " + summary();
  }

  String summary() {
    return "offered "
        + (offered.isEmpty() ? "nothing" : Phrases.annotations(offered))
        + (threw ? "   threw" : "   returned " + returned)
        + (claimed().isEmpty() ? "" : "   claimed " + Phrases.annotations(claimed()));
  }
}
