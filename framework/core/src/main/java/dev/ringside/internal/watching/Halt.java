package dev.ringside.internal.watching;

import dev.ringside.result.ProcessorId;

/** Why a compilation did not run to its end. */
public sealed interface Halt {
  /** A processor threw from one of its methods. */
  record Crash(ProcessorId processor, String method, int round, Throwable thrown) implements Halt {}

  /** Processors went past a limit. */
  record Limit(String description) implements Halt {}
}
