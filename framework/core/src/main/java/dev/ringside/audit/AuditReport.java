package dev.ringside.audit;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The result of an audit. Each check has findings, has passed, or was not run.
 *
 * @param baseline the plain compilation, with which the variations were compared
 * @param findings what was found, in the order of the checks
 * @param passed the checks that ran and found nothing
 * @param notRun the other checks, each with the reason
 * @param compilations how many compilations the audit took, the plain one included
 */
public record AuditReport(
    Compilation baseline,
    List<Finding> findings,
    Set<Check> passed,
    Map<Check, String> notRun,
    int compilations) {

  /** Copies the collections. */
  public AuditReport {
    findings = List.copyOf(findings);
    passed = Collections.unmodifiableSet(new TreeSet<>(passed));
    notRun = Collections.unmodifiableMap(new TreeMap<>(notRun));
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
                : passed.stream().map(Check::name).collect(Collectors.joining(", "))));
    notRun.forEach((check, reason) -> lines.add("Not run: " + check + ": " + reason));
    return String.join("\n", lines);
  }
}
