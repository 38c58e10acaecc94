package dev.ringside.result;

import java.time.Duration;
import java.util.List;

/**
 * A call to a processor's {@code init}. The compiler makes it when it first reaches the processor,
 * whether or not any annotation matches.
 *
 * @param processorId the processor that was called
 * @param round the number of the round
 * @param files the files that it created during the call
 * @param messages the messages that it reported during the call
 * @param time how long the call took
 */
public record Initialization(
    ProcessorId processorId,
    int round,
    List<GeneratedFile> files,
    List<Message> messages,
    Duration time)
    implements Call {

  /** Copies the lists. */
  public Initialization {
    files = List.copyOf(files);
    messages = List.copyOf(messages);
  }

  @Override
  public String toString() {
    return processorId + " initialised in round " + round;
  }
}
