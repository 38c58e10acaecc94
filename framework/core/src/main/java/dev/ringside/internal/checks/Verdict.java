package dev.ringside.internal.checks;

import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /**
   * A variation whose result is not the plain compilation's.
   *
   * @param sample null if it is the fixture as it is
   * @param rule the variation in words that depend neither on the fixture nor on the machine; empty
   *     if the check has only one kind of variation
   */
  record Differs(
      String variation, List<Change> changes, String advice, @Nullable Sample sample, String rule)
      implements Verdict {
    Differs(String variation, List<Change> changes, String advice, @Nullable Sample sample) {
      this(variation, changes, advice, sample, "");
    }
  }

  /** What the variations of one check saw, each of which may be a finding of its own. */
  record Several(List<Verdict> all) implements Verdict {}

  /**
   * A rule that one processor breaks.
   *
   * @param rule one short line that is the same in every run, by which a project accepts it
   * @param sample null if it is the fixture as it is
   * @param subjects the files or names that it is about, so that accepting it accepts no others
   */
  record Violation(
      String processor,
      String rule,
      String evidence,
      String advice,
      Harm harm,
      @Nullable Sample sample,
      List<String> subjects) {
    Violation(
        String processor,
        String rule,
        String evidence,
        String advice,
        Harm harm,
        @Nullable Sample sample) {
      this(processor, rule, evidence, advice, harm, sample, List.of());
    }
  }

  static Verdict passed() {
    return new Violations(List.of());
  }

  static Verdict of(String variation, List<Change> changes, String advice) {
    return changes.isEmpty() ? passed() : new Differs(variation, changes, advice, null);
  }

  /** Whether some result was not the plain compilation's. */
  default boolean showsADifference() {
    return this instanceof Differs
        || (this instanceof Blocked blocked && !blocked.changes().isEmpty())
        || (this instanceof Several several
            && several.all().stream().anyMatch(Verdict::showsADifference));
  }

  /** A difference outweighs a pass, and a pass outweighs a variation that could not be made. */
  default Verdict orWorse(Verdict other) {
    return this instanceof NotApplicable || other instanceof Differs ? other : this;
  }
}
