package dev.ringside.internal.expect;

import dev.ringside.assertj.AuditAssert;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.truth.AuditSubject;

/** Each assertion on an audit's report, as its call in AssertJ and its call in Truth. */
record AuditSteps(Chain<AuditAssert, AuditSubject> chain) implements Steps {
  static AuditSteps that(AuditReport report) {
    return new AuditSteps(
        Chain.start(
            () -> RingsideAssertions.assertThat(report),
            softly -> softly.assertThat(report),
            truth -> truth.about(AuditSubject.audits()).that(report)));
  }

  AuditSteps hasNoFindings() {
    return new AuditSteps(chain.then(AuditAssert::hasNoFindings, AuditSubject::hasNoFindings));
  }

  AuditSteps passed(Check... checks) {
    return new AuditSteps(chain.then(it -> it.passed(checks), it -> it.passed(checks)));
  }

  AuditSteps hasFindingsFrom(Check... checks) {
    return new AuditSteps(
        chain.then(it -> it.hasFindingsFrom(checks), it -> it.hasFindingsFrom(checks)));
  }
}
