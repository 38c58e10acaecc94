package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.audit.AuditReport;
import dev.ringside.expect.AuditExpectation;
import dev.ringside.expect.CompilationExpectation;
import dev.ringside.expect.Lookup;
import dev.ringside.expect.ProcessorExpectation;
import dev.ringside.expect.Unmet;
import dev.ringside.result.Compilation;
import dev.ringside.source.SourceComparison;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/**
 * Checks what a {@link ProcessorTest} declares.
 *
 * @param goldenFolder empty if there is none
 */
record Verifier(ProcessorTest test, String goldenFolder, SourceComparison comparison) {
  void verify(Compilation compilation) {
    asJUnitFailure(
        () -> {
          CompilationExpectation expect = new CompilationExpectation(compilation);
          // What explains more comes first: an error in the fixture, or else an idle processor.
          if (compilation.succeeded()) {
            verifyCalls(compilation, expect);
            verifyOutcome(expect);
          } else {
            verifyOutcome(expect);
            verifyCalls(compilation, expect);
          }
          if (!goldenFolder.isEmpty()) {
            expect.matchesGoldenFolder(goldenFolder, comparison);
          }
        });
  }

  CrashException verifyCrash(Supplier<Compilation> compile) {
    String expected =
        "Expected a processor to throw"
            + (test.thrown() == Throwable.class ? "" : " " + test.thrown().getName());
    Compilation compilation;
    try {
      compilation = compile.get();
    } catch (CrashException crash) {
      if (crash.processorId().isEmpty() || !test.thrown().isInstance(crash.getCause())) {
        throw new AssertionFailedError(expected + ", but " + crash.getMessage(), crash.getCause());
      }
      asJUnitFailure(() -> verifyClaims(new CompilationExpectation(crash.partialResult())));
      return crash;
    }
    throw new AssertionFailedError(expected + ", but none did.\n\n" + compilation.transcript());
  }

  void verifyAudit(AuditReport report, Audited audited) {
    asJUnitFailure(
        () -> {
          // A test that declares that nobody is called leaves an audit nothing to look at.
          if (!report.baseline().invocations().isEmpty()) {
            new AuditExpectation(report).hasNoFindings();
          }
          if (audited.only().length > 0) {
            new AuditExpectation(report).passed(audited.only());
          }
        });
  }

  private void verifyOutcome(CompilationExpectation expect) {
    if (test.outcome() == Outcome.AS_MARKED || expect.hasMarkers()) {
      expect.matchesMarkers();
    }
    if (test.outcome() == Outcome.FAILURE
        || (test.outcome() == Outcome.AS_MARKED && expect.marksAnError())) {
      expect.failed();
    } else if (test.outcome() != Outcome.ANY) {
      expect.succeeded();
    }
  }

  private void verifyCalls(Compilation compilation, CompilationExpectation expect) {
    if (verifyClaims(expect) < compilation.processors().size()
        || compilation.processors().isEmpty()) {
      expect.calledAProcessor();
    }
  }

  /** Returns how many processors are declared as never called. */
  private int verifyClaims(CompilationExpectation expect) {
    for (Claim claim : test.claims()) {
      ProcessorExpectation processor =
          expect.processor(claim.byName().isEmpty() ? claim.by().getName() : claim.byName());
      String[] annotations = join(claim.annotations(), claim.annotationNames());
      if (annotations.length == 0) {
        processor.claimedNothing();
      } else {
        processor.claimedOnly(annotations);
      }
    }
    Set<Object> idle = new HashSet<>();
    for (String name : join(test.neverCalled(), test.neverCalledByName())) {
      ProcessorExpectation processor = expect.processor(name);
      processor.wasNeverCalled();
      idle.add(processor.processor().id());
    }
    return idle.size();
  }

  private static String[] join(Class<?>[] types, String[] names) {
    return Stream.concat(Arrays.stream(Lookup.namesOf(types)), Arrays.stream(names))
        .toArray(String[]::new);
  }

  private static void asJUnitFailure(Runnable checks) {
    try {
      checks.run();
    } catch (Unmet unmet) {
      throw unmet
          .difference()
          .map(
              difference ->
                  new AssertionFailedError(
                      unmet.text(), difference.expected(), difference.actual()))
          .orElseGet(() -> new AssertionFailedError(unmet.text()));
    }
  }
}
