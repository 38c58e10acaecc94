package dev.ringside.internal.engine;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Turns an interrupt into the one exception that every engine throws for it. */
public final class Interrupts {
  private Interrupts() {}

  /** The cause is a failure that the interrupt may have brought about. */
  public static void requireNone(@Nullable Throwable cause) {
    if (Thread.currentThread().isInterrupted()) {
      throw abandoned(cause);
    }
  }

  public static CancellationException abandoned(@Nullable Throwable cause) {
    CancellationException cancelled =
        new CancellationException("The compilation was abandoned: its thread was interrupted.");
    cancelled.initCause(cause);
    return cancelled;
  }
}
