package dev.ringside.internal.base;

import java.util.stream.Stream;

/** Recognises the failures of code that takes a file in memory for one on disk. */
public final class DiskHint {
  /**
   * The root of a compilation in memory. No folder can be made below /dev/null, so a processor that
   * takes such a path to the real disk fails instead of leaving files there.
   */
  public static final String MEMORY_ROOT = "/dev/null/ringside";

  public static final String TEXT =
      "The processor seems to need a real File, but this compilation ran in memory."
          + " Use TestCompiler.onDisk().";

  private DiskHint() {}

  /** Whether a message or a stack trace shows such a failure. */
  public static boolean appliesTo(String failure) {
    return Stream.of(
            "URI scheme is not \"file\"",
            "JimfsPath.toFile",
            "Provider \"jimfs\" not installed",
            "Not a directory")
        .anyMatch(failure::contains);
  }
}
