package dev.ringside;

import dev.ringside.result.Compilation;

/** Processors were stopped at the limit of rounds, output or messages. The message names them. */
public final class LimitExceededException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Compilation partialResult;

  LimitExceededException(String headline, Compilation partialResult) {
    super(headline + "\n\n" + partialResult.transcript());
    this.partialResult = partialResult;
  }

  /** What had happened up to the limit. */
  public Compilation partialResult() {
    return partialResult;
  }
}
