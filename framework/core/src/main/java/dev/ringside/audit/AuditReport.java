package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The result of an audit. Each check has findings, has passed, or was not run. */
public final class AuditReport {
  private final Compilation baseline;
  private final List<Finding> findings;
  private final Set<Check> passed;
  private final Map<Check, String> notRun;
  private final Set<Check> blocked;
  private final int compilations;

  AuditReport(
      Compilation baseline,
      List<Finding> findings,
      Set<Check> passed,
      Map<Check, String> notRun,
      Set<Check> blocked,
      int compilations) {
    this.baseline = baseline;
    this.findings = List.copyOf(findings);
    this.passed = Collections.unmodifiableSet(new TreeSet<>(passed));
    this.notRun = Collections.unmodifiableMap(new TreeMap<>(notRun));
    this.blocked = Collections.unmodifiableSet(new TreeSet<>(blocked));
    this.compilations = compilations;
  }

  /** The plain compilation, with which the variations were compared. */
  public Compilation baseline() {
    return baseline;
  }

  /** What was found, in the order of the checks. */
  public List<Finding> findings() {
    return findings;
  }

  /** The checks that ran and found nothing. */
  public Set<Check> passed() {
    return passed;
  }

  /** The other checks, each with the reason. */
  public Map<Check, String> notRun() {
    return notRun;
  }

  /** Those of {@link #notRun} that apply and were not waived, but could not be made. */
  public Set<Check> blocked() {
    return blocked;
  }

  /** How many compilations the audit took, the plain one included. */
  public int compilations() {
    return compilations;
  }

  /** The findings, then what passed and what was not run. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Audit: "
            + Phrases.count(findings.size(), "finding")
            + " in "
            + Phrases.count(compilations, "compilation"));
    findings.forEach(finding -> lines.add("\n" + finding));
    lines.add(
        "\nPassed: "
            + (passed.isEmpty()
                ? "none"
                : passed.stream().map(Check::name).collect(joining(", "))));
    notRun.forEach(
        (check, reason) ->
            lines.add(
                (blocked.contains(check) ? "Could not run: " : "Not run: ")
                    + check
                    + ": "
                    + reason));
    return String.join("\n", lines);
  }
}
