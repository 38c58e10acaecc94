package dev.ringside.result;

import dev.ringside.internal.recording.ProcessorName;

/**
 * Tells one processor of a compilation from the others, even from another instance of its class.
 */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class ProcessorId extends Value {
  private final ProcessorName recorded;

  ProcessorId(ProcessorName recorded) {
    this.recorded = recorded;
  }

  /** The binary name of the processor's class. */
  public String className() {
    return recorded.className();
  }

  /** Its place among the processors, from 1. */
  public int position() {
    return recorded.position();
  }

  /**
   * The class's simple name or a stub's name; {@code Name#1}, {@code Name#2} and so on where
   * processors would share one.
   */
  public String name() {
    return recorded.name();
  }

  /** The name. */
  @Override
  public String toString() {
    return name();
  }

  @Override
  Object state() {
    return recorded;
  }
}
