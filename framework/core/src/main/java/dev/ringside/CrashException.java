package dev.ringside;

import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A processor threw, or the compiler itself crashed. This is no failed compilation, so a test that
 * expects an error message cannot pass on it. The cause is what was thrown.
 */
public final class CrashException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Compilation partialResult;
  private final transient @Nullable ProcessorId processorId;

  CrashException(
      String headline,
      @Nullable Throwable cause,
      Compilation partialResult,
      @Nullable ProcessorId processorId) {
    super(headline + "\n\n" + partialResult.transcript(), cause);
    this.partialResult = partialResult;
    this.processorId = processorId;
  }

  /** What had happened up to the crash. */
  public Compilation partialResult() {
    return partialResult;
  }

  /** The processor that threw; empty if it was the compiler. */
  public Optional<ProcessorId> processorId() {
    return Optional.ofNullable(processorId);
  }
}
