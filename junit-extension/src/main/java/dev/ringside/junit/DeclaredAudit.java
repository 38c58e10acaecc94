package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.internal.expect.AuditExpectation;
import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The audit that {@link Audited} asks for, once it has run. */
record DeclaredAudit(Setup setup, Audited audited, AuditReport report) {
  /** Its plain compilation must be the first, or it would miss what static state changes. */
  static Optional<DeclaredAudit> run(
      Setup setup, RunningTest running, TestCompiler compiler, List<Source> sources) {
    return setup
        .nearest(Audited.class)
        .map(
            audited -> {
              AuditReport report =
                  setup.blamingTheTest(
                      () -> configured(Audit.of(compiler, sources), audited, setup, running).run());
              running.saw(report.baseline());
              running.evidence.saw(report);
              return new DeclaredAudit(setup, audited, report);
            });
  }

  Compilation baseline() {
    return report.baseline();
  }

  void verify() {
    if (!baseline().calledAProcessor() && setup.own(Audited.class).findAny().isPresent()) {
      throw setup.misuse(
          "calls no processor, which leaves an audit nothing to look at. Remove @Audited.");
    }
    Failures.translating(
        () -> {
          if (baseline().calledAProcessor()) {
            new AuditExpectation(report).hasNoFindings();
          }
          if (audited.only().length > 0) {
            new AuditExpectation(report).ran(audited.only());
          }
        });
    if (!audited.accepted().isEmpty()) {
      AcceptedByTests.in(audited.accepted()).requireNoOrphansOf(setup);
    }
  }

  /** A model test's fixture was not written for the checks, so they need not apply to it. */
  void verifyForAModelTest() {
    if (!(report.findings().isEmpty() && report.gone().isEmpty() && report.blocked().isEmpty())) {
      Failures.translating(new AuditExpectation(report)::hasNoFindings);
    }
  }

  private static Audit configured(Audit plain, Audited audited, Setup setup, RunningTest running) {
    Audit audit = plain.waiving(audited.waiving());
    audit = audited.only().length == 0 ? audit : audit.only(audited.only()[0], audited.only());
    if (audited.runtimeClassPathOf().length > 0) {
      audit =
          audit.withRuntimeClassPath(
              Stream.of(audited.runtimeClassPathOf())
                  .map(DeclaredAudit::homeOf)
                  .toArray(Path[]::new));
    }
    audit = audited.javaLangNeighbours() ? audit.withJavaLangNeighbours() : audit;
    if (!audited.accepted().isEmpty()) {
      AcceptedByTests accepted = AcceptedByTests.in(audited.accepted());
      audit = audit.accepting(accepted.file(), AcceptedByTests.nameOf(setup, running.context));
    }
    return audit.masking(
        setup.nearest(Comparison.class).map(Comparison::masking).orElse(new String[0]));
  }

  private static Path homeOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || !source.getLocation().getProtocol().equals("file")) {
      throw new IllegalArgumentException(
          type.getName() + " comes from no jar or folder. Leave it out of runtimeClassPathOf.");
    }
    return ResourceUrls.open(source.getLocation(), path -> path);
  }
}
