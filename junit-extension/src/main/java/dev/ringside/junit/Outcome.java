package dev.ringside.junit;

/**
 * How a compilation must end. Where a fixture has markers, they must account for all its errors and
 * warnings whatever the outcome. After a crash, the compiler's own messages need none.
 */
public enum Outcome {
  /** With just the errors and warnings that are marked, and failing only if an error is. */
  AS_MARKED,
  /** In success, with any warnings. */
  SUCCESS,
  /** In failure, with a processor's error, or else one that the test marks or asserts. */
  FAILURE,
  /** In success, or in a failure that {@link #FAILURE} accepts. */
  ANY,
  /** With a processor throwing. The method may take the {@link dev.ringside.CrashException}. */
  CRASH
}
