package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.internal.failure.BrokenOutput;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.switches.Switch;
import dev.ringside.internal.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a test can expect of an audit. */
public record AuditExpectation(AuditReport report) {
  private static final String SAVE = Switch.SAVE_CASES.key();

  public void hasNoFindings() {
    AuditReport judged =
        report.canAccept() && AcceptedFile.acceptsToday() ? report.accept() : report;
    Optional<String> objection = judged.objection();
    if (objection.isPresent()) {
      throw Unmet.ofContent(
          objection.get() + "\n\n" + judged + remedies(judged), null, report.baseline());
    }
    String test =
        TestScope.of(report.baseline())
            .map(TestScope::name)
            .map(name -> " (" + Phrases.simpleName(name.className()) + "." + name.method() + ")")
            .orElse("");
    System.out.println(judged.summary() + test);
  }

  /** These checks ran, whatever they found. */
  public void ran(Check... checks) {
    Set<Check> open = new TreeSet<>(List.of(checks));
    open.retainAll(report.notRun().keySet());
    if (!open.isEmpty()) {
      throw unmet("Expected " + Phrases.list(open) + " to run and find nothing.");
    }
  }

  public void passed(Check... checks) {
    Lookup.requireSome(checks, "check");
    if (BrokenOutput.isAllThatFails(report.baseline())) {
      throw unmet(report.objection().orElseThrow());
    }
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

  private static String remedies(AuditReport failed) {
    if (failed.findings().isEmpty()) {
      return failed.gone().isEmpty()
          ? ""
          : "\n\nRun with -D"
              + AcceptedFile.FLAG
              + "=true to remove what is gone. If a finding shows only on"
              + " other JDKs, start its line with those, as in \"JDK 21+\".";
    }
    String accepting =
        (failed.canAccept()
                ? "\n\nTo accept the findings for now, run with -D"
                : "\n\nTo accept the findings for now, name a file with @Audited(accepted = ...) or"
                    + " Audit.accepting, and run with -D")
            + AcceptedFile.FLAG
            + "=true.";
    String cases = Switch.SAVE_CASES.value();
    if (cases.isEmpty()) {
      return accepting
          + "\nTo save each as a case, run with -D"
          + SAVE
          + "=folder."
          + "\nUnder Gradle, set the variables RINGSIDE_ACCEPT and RINGSIDE_SAVE_CASES in their place.";
    }
    return accepting
        + failed.findings().stream()
            .map(finding -> "\nSaved as " + finding.saveAsCase(Path.of(cases).toAbsolutePath()))
            .collect(joining());
  }

  private Unmet unmet(String headline) {
    return Unmet.ofContent(headline + "\n\n" + report, null, report.baseline());
  }
}
