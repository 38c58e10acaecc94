package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.text.Phrases;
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

/** Runs the checks, and gives each difference one finding, under its true cause. */
final class AuditRun {
  private static final int MOST_CHANGES_SHOWN = 3;

  private record Cause(Check check, Change change) {}

  private final Lab lab;
  private final Set<Check> chosen;
  private final Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
  private final Map<String, List<Cause>> causes = new HashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Check> passed = EnumSet.noneOf(Check.class);
  private final Map<Check, String> notRun = new EnumMap<>(Check.class);

  AuditRun(Lab lab, Set<Check> chosen) {
    this.lab = lab;
    this.chosen = chosen;
  }

  AuditReport run() {
    if (!lab.baseline.calledAProcessor()) {
      EnumSet.allOf(Check.class).forEach(check -> notRun.put(check, "no processor was called"));
    } else {
      runChecks();
    }
    return new AuditReport(lab.baseline, findings, passed, notRun, lab.compilations());
  }

  private void runChecks() {
    RerunCheck reruns = new RerunCheck(lab);
    for (Check check : chosen) {
      if (check != Check.RERUN) {
        verdicts.put(check, verdictOf(check));
      }
    }
    // Reruns come last, so that they span all the time in which the variations ran.
    boolean anyDiffers = verdicts.values().stream().anyMatch(Verdict.Differs.class::isInstance);
    if (anyDiffers || chosen.contains(Check.RERUN)) {
      verdicts.put(Check.RERUN, reruns.run(anyDiffers));
    }
    for (Check check : Check.values()) {
      Verdict verdict = verdicts.get(check);
      if (verdict instanceof Verdict.Differs differs) {
        trace(check, differs);
      } else if (verdict instanceof Verdict.NotRun skipped) {
        notRun.put(check, skipped.reason());
      } else if (verdict instanceof Verdict.Broken broken && chosen.contains(check)) {
        findings.addAll(broken.findings());
        if (broken.findings().isEmpty()) {
          passed.add(check);
        }
      }
      if (!chosen.contains(check)) {
        notRun.put(check, "waived");
      }
    }
  }

  private Verdict verdictOf(Check check) {
    return switch (check) {
      case RERUN -> throw new IllegalArgumentException("Reruns depend on the other checks");
      case SOURCE_ORDER -> new OrderChecks(lab).sources();
      case PROCESSOR_ORDER -> new OrderChecks(lab).processors(chosen.contains(Check.STARVATION));
      case LATE_TYPES -> new TypeChecks(lab).late();
      case PRECOMPILED_TYPES -> new TypeChecks(lab).precompiled();
      case LOCALE -> new LocaleCheck(lab).run();
      case WRAPPED_ENVIRONMENT -> new RuleChecks(lab).wrappedEnvironment();
      case INCREMENTAL -> new IncrementalCheck(lab).run();
      case STARVATION -> new RuleChecks(lab).starvation();
      case HYGIENE -> new RuleChecks(lab).hygiene();
    };
  }

  private void trace(Check check, Verdict.Differs differs) {
    List<Change> own = new ArrayList<>();
    Set<Check> others = EnumSet.noneOf(Check.class);
    for (Change change : differs.changes()) {
      earlierCause(check, change).ifPresentOrElse(others::add, () -> own.add(change));
    }
    for (Change change : own) {
      causes
          .computeIfAbsent(change.subject(), key -> new ArrayList<>())
          .add(new Cause(check, change));
    }
    if (own.isEmpty()) {
      notRun.put(check, "what differs here differs under " + Phrases.list(others) + " too");
    } else if (chosen.contains(check)) {

      String evidence =
          Phrases.lines(own.stream().map(Change::description).toList(), MOST_CHANGES_SHOWN);
      findings.add(
          new Finding(check, culprit(own), differs.variation(), evidence, differs.advice()));
    }
  }

  private Optional<Check> earlierCause(Check check, Change change) {
    return causes.getOrDefault(change.subject(), List.of()).stream()
        .filter(
            cause ->
                cause.check() == Check.RERUN
                    || cause.change().after().equals(change.after())
                    // Moving or removing sources also changes the order in which they are seen.
                    || (cause.check() == Check.SOURCE_ORDER && change.onlyReorders())
                    || (cause.check() == Check.PRECOMPILED_TYPES && check == Check.INCREMENTAL))
        .map(Cause::check)
        .findFirst();
  }

  private String culprit(List<Change> changes) {
    List<ProcessorId> called =
        lab.baseline.invocations().stream().map(Invocation::processorId).toList();
    return changes.stream()
        .map(Change::processor)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElseGet(
            () ->
                lab.baseline.processorsUnderTest().stream()
                    .map(ProcessorInfo::id)
                    .filter(called::contains)
                    .map(Object::toString)
                    .collect(joining(" or ")));
  }
}
