package dev.ringside.result;

import dev.ringside.internal.recording.RecordedCall;
import java.time.Duration;
import java.util.List;

/** What the two kinds of {@link Call} share. */
abstract class AbstractCall extends Value {
  final RecordedCall recorded;
  private final List<GeneratedFile> files;
  private final List<Message> messages;

  AbstractCall(RecordedCall recorded, List<GeneratedFile> files, List<Message> messages) {
    this.recorded = recorded;
    this.files = List.copyOf(files);
    this.messages = List.copyOf(messages);
  }

  /** The processor that was called. */
  public ProcessorId processorId() {
    return new ProcessorId(recorded.caller().processor());
  }

  /** The number of the round, from 1. */
  public int round() {
    return recorded.caller().round();
  }

  /** The files that the processor created during the call. */
  public List<GeneratedFile> files() {
    return files;
  }

  /** The messages that the processor reported during the call. */
  public List<Message> messages() {
    return messages;
  }

  /** How long the call took. Calls are equal whatever their times. */
  public Duration time() {
    return Duration.ofNanos(recorded.nanos());
  }

  @Override
  final Object state() {
    return List.of(recorded.withoutTime(), files, messages);
  }
}
