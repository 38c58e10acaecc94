package dev.ringside.audit;

import java.util.List;

/** What one check saw, before differences are traced to their true cause. */
sealed interface Verdict {
  Verdict CLEAN = new Broken(List.of());

  record NotRun(String reason) implements Verdict {}

  /** Rules that are broken, whatever any other check sees. */
  record Broken(List<Finding> findings) implements Verdict {}

  /** A variation whose result is not the plain compilation's. */
  record Differs(String variation, List<Change> changes, String advice) implements Verdict {}

  static Verdict of(String variation, List<Change> changes, String advice) {
    return changes.isEmpty() ? CLEAN : new Differs(variation, changes, advice);
  }
}
