package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.checks.AuditOptions;
import dev.ringside.internal.checks.Change;
import dev.ringside.internal.checks.Trials;
import dev.ringside.internal.checks.Verdict;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Invocation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.SourceComparison;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs the checks, and gives each difference one finding, under its true cause. */
final class AuditRun {
  private record Cause(Check check, Change change) {}

  private final Compilation baseline;
  private final Trials trials;
  private final Set<Check> chosen;
  private final Map<String, List<Cause>> causes = new HashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Check> passed = EnumSet.noneOf(Check.class);
  private final Map<Check, String> notRun = new EnumMap<>(Check.class);
  private final Set<Check> blocked = EnumSet.noneOf(Check.class);

  AuditRun(
      Pipeline pipeline,
      Compilation baseline,
      Set<Check> chosen,
      SourceComparison masks,
      AuditOptions options) {
    this.baseline = baseline;
    this.chosen = chosen;
    this.trials =
        new Trials(
            pipeline,
            baseline,
            chosen.stream().map(Check::implementation).toList(),
            masks,
            options);
  }

  AuditReport run() {
    if (baseline.calledAProcessor()) {
      verdicts().forEach(this::judge);
      EnumSet.allOf(Check.class).stream()
          .filter(check -> !chosen.contains(check))
          .forEach(check -> notRun.put(check, "waived"));
    } else {
      EnumSet.allOf(Check.class).forEach(check -> notRun.put(check, "no processor was called"));
    }
    return new AuditReport(baseline, findings, passed, notRun, blocked, trials.compilations());
  }

  private Map<Check, Verdict> verdicts() {
    Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
    for (Check check : chosen) {
      if (check != Check.RERUN) {
        verdicts.put(check, trials.run(check.implementation()));
      }
    }
    // Reruns come last, so that they span all the time in which the variations ran.
    if (trials.sawADifference() || chosen.contains(Check.RERUN)) {
      verdicts.put(Check.RERUN, trials.run(Check.RERUN.implementation()));
    }
    return verdicts;
  }

  private void judge(Check check, Verdict verdict) {
    if (verdict instanceof Verdict.Several several) {
      several.all().forEach(one -> judge(check, one));
      if (findings.stream().anyMatch(finding -> finding.check() == check)) {
        passed.remove(check);
        notRun.remove(check);
        blocked.remove(check);
      } else if (notRun.containsKey(check)) {
        passed.remove(check);
      }
    } else if (verdict instanceof Verdict.Differs differs) {
      List<Change> own = unexplained(check, differs.changes());
      for (Change change : own) {
        causes
            .computeIfAbsent(change.subject(), key -> new ArrayList<>())
            .add(new Cause(check, change));
      }
      if (!own.isEmpty() && chosen.contains(check)) {
        findings.add(new Finding(check, culprit(own), differs.variation(), own, differs.advice()));
      }
    } else if (verdict instanceof Verdict.Blocked stopped) {
      if (stopped.changes().isEmpty() || !unexplained(check, stopped.changes()).isEmpty()) {
        notRun.put(check, stopped.reason());
        blocked.add(check);
      }
    } else if (verdict instanceof Verdict.NotApplicable skipped) {
      notRun.put(check, skipped.reason());
    } else if (verdict instanceof Verdict.Violations violations && chosen.contains(check)) {
      for (Verdict.Violation one : violations.all()) {
        findings.add(new Finding(check, one.processor(), one.rule(), one.evidence(), one.advice()));
      }
      if (violations.all().isEmpty()) {
        passed.add(check);
      }
    }
  }

  /** If earlier checks explain all the changes, this one is listed as not run. */
  private List<Change> unexplained(Check check, List<Change> changes) {
    List<Change> own = new ArrayList<>();
    Set<Check> others = EnumSet.noneOf(Check.class);
    for (Change change : changes) {
      earlierCause(check, change).ifPresentOrElse(others::add, () -> own.add(change));
    }
    if (own.isEmpty()) {
      notRun.put(check, "what differs here differs under " + Phrases.list(others) + " too");
    }
    return own;
  }

  private Optional<Check> earlierCause(Check check, Change change) {
    return causes.getOrDefault(change.subject(), List.of()).stream()
        .filter(
            cause ->
                cause
                    .check()
                    .implementation()
                    .explains(cause.change(), change, check.implementation()))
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
        .orElseGet(
            () ->
                baseline.processorsUnderTest().stream()
                    .map(ProcessorInfo::id)
                    .filter(called::contains)
                    .map(Object::toString)
                    .collect(joining(" or ")));
  }
}
