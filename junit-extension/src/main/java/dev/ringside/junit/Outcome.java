package dev.ringside.junit;

/**
 * How a compilation must end. Where a fixture has markers, they must account for all its errors and
 * warnings whatever the outcome, unless it crashes.
 */
public enum Outcome {
  /** With just the errors and warnings that are marked, and failing only if an error is. */
  AS_MARKED,
  /** In success, with any warnings. */
  SUCCESS,
  /** In failure, with any errors. */
  FAILURE,
  /** In success or failure. */
  ANY,
  /** With a processor throwing. The method may take the {@link dev.ringside.CrashException}. */
  CRASH
}
