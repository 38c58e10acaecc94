package dev.ringside.result;

import dev.ringside.internal.recording.RecordedRefusal;

/**
 * A call that the Filer refused, whether or not the processor swallowed the exception. Looking for
 * a resource that does not exist is no refusal.
 */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class RefusedCall extends Value {
  private final RecordedRefusal recorded;

  RefusedCall(RecordedRefusal recorded) {
    this.recorded = recorded;
  }

  /** The processor that made the call. */
  public ProcessorId processorId() {
    return new ProcessorId(recorded.caller().processor());
  }

  /** The number of the round. */
  public int round() {
    return recorded.caller().round();
  }

  /** The method and what it was asked for, such as {@code createSourceFile(demo.A)}. */
  public String call() {
    return recorded.call();
  }

  /** The message of the Filer's exception. */
  public String reason() {
    return recorded.reason();
  }

  @Override
  public String toString() {
    return processorId() + " called " + call() + " in round " + round() + ": " + reason();
  }

  @Override
  Object state() {
    return recorded;
  }
}
