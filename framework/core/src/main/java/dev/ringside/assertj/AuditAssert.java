package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.expect.AuditExpectation;
import org.jspecify.annotations.Nullable;

/** Assertions on an audit's report. */
@SuppressWarnings("exports") // No member names the expectation.
public class AuditAssert extends ExpectationAssert<AuditAssert, AuditReport, AuditExpectation> {
  /** Public for AssertJ's proxies and for subclasses. Tests start at {@link RingsideAssertions}. */
  public AuditAssert(@Nullable AuditReport actual) {
    super(actual, AuditAssert.class, actual == null ? null : new AuditExpectation(actual));
  }

  /**
   * Nothing was found but what is accepted, no accepted finding is gone, and each check that
   * applies could run. It prints the audit's summary line. With {@code -Dringside.accept=true} it
   * first rewrites the file of accepted findings.
   */
  @CanIgnoreReturnValue
  public AuditAssert hasNoFindings() {
    return check(AuditExpectation::hasNoFindings);
  }

  /** These checks ran, and found nothing. */
  @CanIgnoreReturnValue
  public AuditAssert passed(Check... checks) {
    return check(it -> it.passed(checks));
  }

  /** Exactly these checks have findings that are not accepted. */
  @CanIgnoreReturnValue
  public AuditAssert hasFindingsFrom(Check... checks) {
    return check(it -> it.hasFindingsFrom(checks));
  }
}
