package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.failure.BrokenOutput;
import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result of an audit. Each check has findings, has passed, or was not run. */
public final class AuditReport {
  private final Compilation baseline;
  private final Outcomes outcomes;
  private final int compilations;
  private final @Nullable Acceptance acceptance;
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> accepted = new ArrayList<>();
  private final List<String> gone = new ArrayList<>();

  AuditReport(
      Compilation baseline, Outcomes outcomes, int compilations, @Nullable Acceptance acceptance) {
    this.baseline = baseline;
    this.outcomes = outcomes;
    this.compilations = compilations;
    this.acceptance = acceptance;
    gone.addAll(acceptance == null ? List.of() : acceptance.listed());
    // A line accepts one finding, so a second that reads the same is new.
    outcomes.findings.stream()
        .sorted(Comparator.comparing(Finding::harm).thenComparing(Finding::check))
        .forEachOrdered(one -> (gone.remove(one.acceptedAs()) ? accepted : findings).add(one));
    gone.removeIf(line -> !wouldHaveFound(Acceptance.checkOf(line)));
  }

  private boolean wouldHaveFound(Check check) {
    boolean compiledCode = baseline.succeeded() && !baseline.classFiles().isEmpty();
    return baseline.calledAProcessor()
        && outcomes.isConclusive(check)
        && !BrokenOutput.isAllThatFails(baseline)
        && (compiledCode || !outcomes.notRun.containsKey(check));
  }

  /** The plain compilation, with which the variations were compared. */
  public Compilation baseline() {
    return baseline;
  }

  /** What was found and is not accepted, worst first. */
  public List<Finding> findings() {
    return Collections.unmodifiableList(findings);
  }

  /** What was found and is listed in the file of {@link Audit#accepting}, worst first. */
  public List<Finding> accepted() {
    return Collections.unmodifiableList(accepted);
  }

  /**
   * The lines of that file whose finding is gone. Those of a check that was waived, could not run,
   * is hidden by another's finding or was stopped by a failing fixture are not among them.
   */
  public List<String> gone() {
    return Collections.unmodifiableList(gone);
  }

  /** The checks that ran and found nothing. */
  public Set<Check> passed() {
    return Collections.unmodifiableSet(outcomes.passed);
  }

  /** The checks that were not run, each with the reason. */
  public Map<Check, String> notRun() {
    return Collections.unmodifiableMap(outcomes.notRun);
  }

  /** Those of {@link #notRun} that apply and were not waived, but could not be made. */
  public Set<Check> blocked() {
    return Collections.unmodifiableSet(outcomes.blocked);
  }

  /** How many compilations the audit took, the plain one included. */
  public int compilations() {
    return compilations;
  }

  /**
   * Why the audit fails, if it does: for generated code that does not compile, a finding that is
   * not accepted, an accepted one that is gone, a check that could not run, or since no check ran.
   */
  public Optional<String> objection() {
    if (BrokenOutput.isAllThatFails(baseline)) {
      return Optional.of(
          "Expected the audit to pass, but the generated code does not compile for the plain fixture"
              + Quotes.firstMessage(baseline, Message::isError));
    } else if (!findings.isEmpty()) {
      return Optional.of(
          acceptance == null
              ? "Expected the audit to find nothing."
              : "Expected the audit to find only what is accepted in " + acceptance + ".");
    } else if (!blocked().isEmpty()) {
      return Optional.of(
          "Expected the audit to pass, but "
              + Phrases.list(blocked())
              + " could not run. Remove the cause, or waive that check.");
    } else if (!gone.isEmpty()) {
      return Optional.of("Expected the audit to find all that is accepted in " + acceptance + ".");
    }
    return passed().isEmpty() && accepted.isEmpty()
        ? Optional.of("Expected the audit to pass, but not one check could run.")
        : Optional.empty();
  }

  /**
   * Adds the new findings to the file of {@link Audit#accepting}, and removes those that are gone.
   *
   * @return the report as it is then
   * @throws IllegalStateException if the audit has no such file
   */
  @CanIgnoreReturnValue
  public AuditReport accept() {
    if (acceptance == null) {
      throw new IllegalStateException(
          "The audit has no file for findings. Name one with accepting.");
    }
    if (findings.isEmpty() && gone.isEmpty()) {
      return this;
    }
    List<String> found =
        Stream.concat(accepted.stream(), findings.stream()).map(Finding::acceptedAs).toList();
    acceptance.update(found, gone);
    return new AuditReport(
        baseline,
        outcomes,
        compilations,
        new Acceptance(acceptance.file(), acceptance.audit(), acceptance.jdk(), found));
  }

  /** Whether {@link Audit#accepting} has named a file. */
  public boolean canAccept() {
    return acceptance != null;
  }

  /** One line that counts the findings and names each check that was not run. */
  public String summary() {
    Set<Check> unrun = Sets.difference(notRun().keySet(), Sets.union(outcomes.waived, blocked()));
    return "Audit: "
        + Phrases.count(findings.size(), acceptance == null ? "finding" : "new finding")
        + " in "
        + Phrases.count(compilations, "compilation")
        + (accepted.isEmpty() ? "" : "; " + accepted.size() + " accepted")
        + (gone.isEmpty() ? "" : "; " + gone.size() + " accepted but gone")
        + named("could not run", blocked())
        + named("not applicable", Sets.difference(unrun, outcomes.hidden))
        + named("hidden by another check", Sets.intersection(unrun, outcomes.hidden))
        + waivers();
  }

  private String waivers() {
    Set<Check> chosen = Sets.difference(EnumSet.allOf(Check.class), outcomes.waived);
    return chosen.isEmpty() || chosen.size() >= outcomes.waived.size()
        ? named("waived", outcomes.waived)
        : "; waived: all but " + all(chosen);
  }

  /** The summary and the findings, then what passed and what was not run. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>(List.of(summary()));
    findings.forEach(finding -> lines.add("\n" + finding));
    lines.add("");
    gone.forEach(line -> lines.add("Gone: " + line));
    accepted.forEach(finding -> lines.add("Accepted: " + finding.acceptedAs()));
    lines.add("Passed: " + (passed().isEmpty() ? "none" : all(passed())));
    notRun()
        .forEach((check, reason) -> {
          if (!outcomes.waived.contains(check)) {
            String verdict = blocked().contains(check) ? "Could not run: " : "Not run: ";
            lines.add(verdict + check + ": " + reason);
          }
        });
    return String.join("\n", lines);
  }

  private static String named(String label, Collection<Check> checks) {
    return checks.isEmpty() ? "" : "; " + label + ": " + all(checks);
  }

  private static String all(Collection<Check> checks) {
    return checks.stream().map(Check::name).collect(joining(", "));
  }
}
