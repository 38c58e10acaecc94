package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.checks.AuditCheck;
import dev.ringside.internal.checks.Change;
import dev.ringside.internal.checks.RerunCheck;
import dev.ringside.internal.checks.Trials;
import dev.ringside.internal.checks.Verdict;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Invocation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the checks, and gives each difference one finding, under its true cause. */
final class AuditRun {
  private record Cause(Check check, Change change) {}

  private final Compilation baseline;
  private final CaseFolder fixture;
  private final Trials trials;
  private final Set<Check> chosen;
  private final Map<String, List<Cause>> causes = new HashMap<>();
  private final Outcomes outcomes = new Outcomes();

  AuditRun(Compilation baseline, List<String> options, Trials trials, Set<Check> chosen) {
    this.baseline = baseline;
    this.fixture = new CaseFolder(baseline.sources(), options, List.of());
    this.trials = trials;
    this.chosen = chosen;
  }

  AuditReport run(@Nullable Acceptance acceptance, Consumer<? super Check> progress) {
    if (baseline.calledAProcessor()) {
      boolean expectsChance = acceptance != null && acceptance.listsAFindingOf(Check.RERUN);
      verdicts(expectsChance, progress).forEach(this::judge);
      EnumSet.allOf(Check.class).stream()
          .filter(check -> !chosen.contains(check))
          .forEach(this::waive);
    } else {
      EnumSet.allOf(Check.class)
          .forEach(check -> outcomes.notRun.put(check, "no processor was called"));
    }
    return new AuditReport(baseline, outcomes, trials.compilations(), acceptance);
  }

  private void waive(Check check) {
    outcomes.waived.add(check);
    outcomes.notRun.put(check, "waived");
  }

  private Map<Check, Verdict> verdicts(boolean expectsChance, Consumer<? super Check> progress) {
    Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
    for (Check check : chosen) {
      if (check != Check.RERUN) {
        progress.accept(check);
        verdicts.put(check, trials.run(check.implementation()));
      }
    }
    // Reruns come last, so that they span all the time in which the variations ran.
    if (trials.sawADifference() || chosen.contains(Check.RERUN)) {
      progress.accept(Check.RERUN);
      AuditCheck reruns = expectsChance ? RerunCheck.thorough() : Check.RERUN.implementation();
      verdicts.put(Check.RERUN, trials.run(reruns));
    }
    return verdicts;
  }

  private void judge(Check check, Verdict verdict) {
    if (verdict instanceof Verdict.Several several) {
      several.all().forEach(one -> judge(check, one));
      boolean found = outcomes.findings.stream().anyMatch(finding -> finding.check() == check);
      if (found || outcomes.notRun.containsKey(check)) {
        outcomes.passed.remove(check);
      }
      // A part that could not be made still fails the audit once the findings are accepted.
      if (found && !outcomes.blocked.contains(check)) {
        outcomes.notRun.remove(check);
      }
    } else if (verdict instanceof Verdict.Differs differs) {
      List<Change> own = unexplained(check, differs.changes());
      for (Change change : own) {
        causes
            .computeIfAbsent(change.subject(), key -> new ArrayList<>())
            .add(new Cause(check, change));
      }
      if (!own.isEmpty() && chosen.contains(check)) {
        outcomes.findings.add(new Finding(check, culprit(own), differs, own, fixture));
      }
    } else if (verdict instanceof Verdict.Blocked stopped) {
      if (stopped.changes().isEmpty() || !unexplained(check, stopped.changes()).isEmpty()) {
        outcomes.notRun.put(check, stopped.reason());
        outcomes.blocked.add(check);
      }
    } else if (verdict instanceof Verdict.NotApplicable skipped) {
      outcomes.notRun.putIfAbsent(check, skipped.reason());
    } else if (verdict instanceof Verdict.Violations violations && chosen.contains(check)) {
      violations.all().forEach(one -> outcomes.findings.add(new Finding(check, one, fixture)));
      if (violations.all().isEmpty()) {
        outcomes.passed.add(check);
      }
    }
  }

  /** If earlier checks explain all the changes, this one is listed as not run. */
  private List<Change> unexplained(Check check, List<Change> changes) {
    // The files that a failure costs have the cause of that failure.
    Optional<Check> ofTheOutcome =
        changes.stream()
            .filter(Change::isOfTheOutcome)
            .findFirst()
            .flatMap(one -> earlierCause(check, one));
    List<Change> own = new ArrayList<>();
    Set<Check> others = EnumSet.noneOf(Check.class);
    for (Change change : changes) {
      earlierCause(check, change)
          .or(() -> ofTheOutcome.filter(unused -> change.after().isEmpty()))
          .ifPresentOrElse(others::add, () -> own.add(change));
    }
    if (own.isEmpty()) {
      outcomes.notRun.putIfAbsent(
          check, "what differs here differs under " + Phrases.list(others) + " too");
      if (!others.equals(Set.of(check))) {
        outcomes.hidden.add(check);
      }
    }
    return own;
  }

  private Optional<Check> earlierCause(Check check, Change change) {
    return causes.getOrDefault(change.subject(), List.of()).stream()
        .filter(cause ->
            cause.check().implementation().explains(cause.change(), change, check.implementation()))
        .map(Cause::check)
        .findFirst();
  }

  private String culprit(List<Change> changes) {
    List<ProcessorId> called =
        baseline.invocations().stream().map(Invocation::processorId).toList();
    return changes.stream()
        .map(Change::processor)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElseGet(() ->
            baseline.processorsUnderTest().stream()
                .map(ProcessorInfo::id)
                .filter(called::contains)
                .map(Object::toString)
                .collect(joining(" or ")));
  }
}
