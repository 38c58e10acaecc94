package dev.ringside.junit;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.result.Compilation;
import org.opentest4j.AssertionFailedError;

/** Makes JUnit's kind of failure. */
final class Failures {
  private Failures() {}

  static AssertionFailedError about(Compilation compilation, String message) {
    return new AssertionFailedError(message + "\n\n" + compilation.transcript());
  }

  /** Runs expectations of the framework, which knows nothing of JUnit. */
  static void translating(Runnable checks) {
    translating("", checks);
  }

  /** As {@link #translating(Runnable)}, with a text before that of the failure. */
  static void translating(String place, Runnable checks) {
    try {
      checks.run();
    } catch (Unmet unmet) {
      throw unmet
          .difference()
          .map(difference ->
              new AssertionFailedError(
                  place + unmet.text(), difference.expected(), difference.actual()))
          .orElseGet(() -> new AssertionFailedError(place + unmet.text()));
    }
  }
}
