package dev.ringside.internal.expect;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.text.Phrases;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a test can expect of an audit. */
public record AuditExpectation(AuditReport report) {
  public void hasNoFindings() {
    if (!report.findings().isEmpty()) {
      throw unmet("Expected the audit to find nothing.");
    }
    if (!report.blocked().isEmpty()) {
      throw unmet(
          "Expected the audit to pass, but "
              + Phrases.list(report.blocked())
              + " could not run. Remove the cause, or waive that check.");
    }
    if (report.passed().isEmpty()) {
      throw unmet("Expected the audit to pass, but not one check could run.");
    }
  }

  public void passed(Check... checks) {
    Lookup.requireSome(checks, "check");
    Set<Check> open = new TreeSet<>(List.of(checks));
    open.removeAll(report.passed());
    if (!open.isEmpty()) {
      throw unmet("Expected " + Phrases.list(open) + " to run and find nothing.");
    }
  }

  public void hasFindingsFrom(Check... checks) {
    Lookup.requireSome(checks, "check");
    Set<Check> expected = new TreeSet<>(List.of(checks));
    Set<Check> actual = new TreeSet<>();
    report.findings().forEach(finding -> actual.add(finding.check()));
    if (!actual.equals(expected)) {
      throw unmet(
          "Expected findings from "
              + Phrases.list(expected)
              + ", but they came from "
              + Phrases.list(actual)
              + ".");
    }
  }

  private Unmet unmet(String headline) {
    return Unmet.ofContent(headline + "\n\n" + report, null, report.baseline());
  }
}
