package dev.ringside.internal.markers;

import dev.ringside.result.ProcessorId;

/** How markers and assertions name a processor. */
public final class Reporters {
  private Reporters() {}

  /** By its name in the transcript, with or without a number, or by its class. */
  public static boolean isCalled(ProcessorId id, String name) {
    return id.name().equals(name)
        || id.name().startsWith(name + "#")
        || id.className().replace('$', '.').equals(name.replace('$', '.'));
  }
}
