package dev.ringside.internal.checks;

import dev.ringside.internal.declarations.DeclarationFile;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.SeenByTool;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Builds again as Gradle does, for processors that are declared as incremental. */
public final class IncrementalCheck implements AuditCheck {
  static final String RECOMPILES = "Gradle silently recompiles everything for its users. ";

  private static final String ADVICE =
      "Its users who build with Gradle get other output than from a clean build. An isolating processor must"
          + " derive each file from its one originating type. An aggregating one gets unchanged types as class"
          + " files, without Javadoc or source-only annotations. Keep to that, or drop the declaration.";

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    if (!trials.canTraceClasses()) {
      return new Verdict.NotApplicable("Gradle does not use " + trials.baseline.compiler());
    }
    DeclaredToGradle declared = new DeclaredToGradle(trials);
    List<Verdict.Violation> faults = declared.faults();
    Verdict builds =
        declared.any()
            ? trials.rebuilds.obstacleFor(Tool.GRADLE).orElseGet(() -> build(trials))
            : new Verdict.NotApplicable(
                "no processor is declared as incremental in " + DeclarationFile.NAME);
    return faults.isEmpty()
        ? builds
        : new Verdict.Several(List.of(new Verdict.Violations(faults), builds));
  }

  /** Each tool's users suffer on their own. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return false;
  }

  private static Verdict build(Trials trials) {
    List<Verdict.Violation> violations = new ArrayList<>();
    for (RecordedProcessor processor :
        trials.rebuilds.firstBuild(Tool.GRADLE).recording().processors()) {
      violationBy(processor).ifPresent(violations::add);
    }
    if (!violations.isEmpty()) {
      return new Verdict.Violations(violations);
    }
    Rebuilds.Outcome outcome = trials.rebuilds.with(Tool.GRADLE, ADVICE);
    if (!outcome.findings().isEmpty()) {
      return new Verdict.Several(outcome.findings());
    }
    return outcome.inPart().stream().anyMatch(Compilation::calledAProcessor)
        ? Verdict.passed()
        : new Verdict.NotApplicable(
            outcome
                .fullBuildReason()
                .map(reason -> "Gradle recompiles everything, since " + reason)
                .orElse("no change has Gradle call a processor"));
  }

  private static Optional<Verdict.Violation> violationBy(RecordedProcessor processor) {
    SeenByTool seen = processor.seenByTool();
    String name = processor.name().name();
    if (seen.kind() == SeenByTool.Kind.ISOLATING && !seen.withoutOneOrigin().isEmpty()) {
      return Optional.of(
          new Verdict.Violation(
              name,
              "is isolating, but a file does not stem from exactly one top-level type",
              Phrases.list(
                  seen.withoutOneOrigin().stream()
                      .map(file -> file.path() + " (origins: " + Phrases.list(file.origins()) + ")")
                      .toList()),
              RECOMPILES
                  + "Pass one originating element, for resources too, or declare it as aggregating.",
              Harm.NUISANCE,
              null,
              seen.withoutOneOrigin().stream().map(SeenByTool.Creation::path).toList()));
    }
    if (!seen.sourceOnlyAnnotations().isEmpty()) {
      return Optional.of(
          new Verdict.Violation(
              name,
              "is aggregating, but processes annotations of SOURCE retention",
              Phrases.annotations(new TreeSet<>(seen.sourceOnlyAnnotations())),
              RECOMPILES + "Give the annotations CLASS retention, and support no others.",
              Harm.NUISANCE,
              null,
              List.copyOf(new TreeSet<>(seen.sourceOnlyAnnotations()))));
    }
    return Optional.empty();
  }
}
