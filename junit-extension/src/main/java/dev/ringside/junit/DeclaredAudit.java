package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.expect.AuditExpectation;
import dev.ringside.internal.failure.BrokenOutput;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The audit that {@link Audited} asks for, once it has run. */
record DeclaredAudit(Setup setup, Audited audited, List<Check> only, AuditReport report) {
  /** Its plain compilation must be the first, or it would miss what static state changes. */
  static Optional<DeclaredAudit> run(
      Setup setup,
      RunningTest running,
      TestCompiler compiler,
      List<Source> sources,
      Set<Check> waivedByTheCase) {
    return setup
        .nearest(Audited.class)
        .map(audited -> {
          List<Check> only =
              Stream.of(audited.only()).filter(check -> !waivedByTheCase.contains(check)).toList();
          if (Stream.of(audited.only().length > 0 ? audited.only() : Check.values())
              .allMatch(check ->
                  waivedByTheCase.contains(check) || List.of(audited.waiving()).contains(check))) {
            throw setup.misuse(
                "has a case that waives every check of its audit. Waive fewer, or move it to other cases.");
          }
          Audit plain = Audit.of(compiler, sources).waiving(waivedByTheCase.toArray(Check[]::new));
          Audit chosen =
              only.isEmpty() ? plain : plain.only(only.get(0), only.toArray(Check[]::new));
          AuditReport report =
              setup.blamingTheTest(() -> configured(chosen, audited, setup, running).run());
          running.saw(report.baseline());
          running.evidence.saw(report);
          return new DeclaredAudit(setup, audited, only, report);
        });
  }

  Compilation baseline() {
    return report.baseline();
  }

  void verify() {
    boolean isOfTheMethod = setup.own(Audited.class).findAny().isPresent();
    if (!baseline().calledAProcessor() && isOfTheMethod) {
      throw setup.misuse(
          "calls no processor, which leaves an audit nothing to look at. Remove @Audited.");
    }
    Failures.translating(() -> {
      if (!isOfTheMethod && BrokenOutput.isAllThatFails(baseline())) {
        verifyOnlyWhatWasFound(); // The test has marked or picked out those errors.
      } else if (baseline().calledAProcessor()) {
        new AuditExpectation(report).hasNoFindings();
      }
      if (!only.isEmpty()) {
        new AuditExpectation(report).ran(only.toArray(Check[]::new));
      }
    });
    if (!audited.accepted().isEmpty()) {
      AcceptedByTests.in(audited.accepted()).requireNoOrphansOf(setup);
    }
  }

  /**
   * For a fixture that was not written for the checks, such as a model test's, so they need not
   * apply.
   */
  void verifyOnlyWhatWasFound() {
    if (!(report.findings().isEmpty() && report.gone().isEmpty() && report.blocked().isEmpty())) {
      Failures.translating(new AuditExpectation(report)::hasNoFindings);
    }
  }

  private static Audit configured(Audit plain, Audited audited, Setup setup, RunningTest running) {
    Audit audit = plain.waiving(audited.waiving());

    if (audited.runtimeClassPathOf().length > 0) {
      audit = audit.withRuntimeClassPath(TestCompiler.pathOf(audited.runtimeClassPathOf()));
    }
    audit = audited.javaLangNeighbours() ? audit.withJavaLangNeighbours() : audit;
    if (!audited.accepted().isEmpty()) {
      AcceptedByTests accepted = AcceptedByTests.in(audited.accepted());
      audit = audit.accepting(accepted.file(), AcceptedByTests.nameOf(setup, running.context));
    }
    return audit.masking(
        setup.nearest(Comparison.class).map(Comparison::masking).orElse(new String[0]));
  }
}
