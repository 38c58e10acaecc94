package dev.ringside.internal.checks;

import java.util.List;

/** What one check saw, before differences are traced to their true cause. */
public sealed interface Verdict {
  /** The check does not apply to this fixture or these processors. */
  record NotApplicable(String reason) implements Verdict {}

  /**
   * The check applies, but could not be made, which is a failure.
   *
   * @param changes what stood in its way; if an earlier check explains them all, that one reports
   *     it
   */
  record Blocked(String reason, List<Change> changes) implements Verdict {}

  /** Rules that are broken, whatever any other check sees. */
  record Violations(List<Violation> all) implements Verdict {}

  /** A variation whose result is not the plain compilation's. */
  record Differs(String variation, List<Change> changes, String advice) implements Verdict {}

  /** A rule that one processor breaks. */
  record Violation(String processor, String rule, String evidence, String advice) {}

  static Verdict passed() {
    return new Violations(List.of());
  }

  static Verdict of(String variation, List<Change> changes, String advice) {
    return changes.isEmpty() ? passed() : new Differs(variation, changes, advice);
  }

  /** A difference outweighs a pass, and a pass outweighs a variation that could not be made. */
  default Verdict orWorse(Verdict other) {
    return this instanceof NotApplicable || other instanceof Differs ? other : this;
  }
}
