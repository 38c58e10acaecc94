package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Truth;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.expect.AuditExpectation;
import org.jspecify.annotations.Nullable;

/** Propositions about an audit's report. */
@SuppressWarnings("exports") // Whoever uses this package has Truth.
public final class AuditSubject extends ExpectationSubject<AuditExpectation> {
  private AuditSubject(FailureMetadata metadata, @Nullable AuditReport actual) {
    super(metadata, actual, actual == null ? null : new AuditExpectation(actual));
  }

  /** Starts a proposition about an audit's report. */
  public static AuditSubject assertThat(@Nullable AuditReport actual) {
    return Truth.assertAbout(audits()).that(actual);
  }

  /** For {@code assertWithMessage(…).about(…)} and {@code Expect}. */
  public static Factory<AuditSubject, AuditReport> audits() {
    return AuditSubject::new;
  }

  /**
   * Nothing was found but what is accepted, no accepted finding is gone, and each check that
   * applies could run. It prints the audit's summary line. With {@code -Dringside.accept=true} it
   * first rewrites the file of accepted findings.
   */
  @CanIgnoreReturnValue
  public AuditSubject hasNoFindings() {
    verify(AuditExpectation::hasNoFindings);
    return this;
  }

  /** These checks ran, and found nothing. */
  @CanIgnoreReturnValue
  public AuditSubject passed(Check... checks) {
    verify(it -> it.passed(checks));
    return this;
  }

  /** Exactly these checks have findings that are not accepted. */
  @CanIgnoreReturnValue
  public AuditSubject hasFindingsFrom(Check... checks) {
    verify(it -> it.hasFindingsFrom(checks));
    return this;
  }
}
