package dev.ringside.result;

import java.time.Duration;
import java.util.List;

/** One call from the compiler to a processor: to {@code init} or to {@code process}. */
public sealed interface Call permits Initialization, Invocation {
  /** The processor that was called. */
  ProcessorId processorId();

  /** The class name of the processor that was called. */
  default String processor() {
    return processorId().className();
  }

  /** The number of the round, from 1. */
  int round();

  /**
   * The files that the processor created during the call. One that another processor then overwrote
   * or deleted is here as it was, but is not among {@link Compilation#generatedFiles}.
   */
  List<GeneratedFile> files();

  /** The messages that the processor reported during the call. */
  List<Message> messages();

  /** How long the call took. */
  Duration time();
}
