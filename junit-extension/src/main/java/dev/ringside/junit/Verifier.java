package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.FixtureChecks;
import dev.ringside.internal.recording.StandIn;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.result.Compilation;
import java.util.Optional;
import java.util.function.Supplier;
import org.opentest4j.AssertionFailedError;

/** Checks a compilation against what a {@link ProcessorTest} declares. */
final class Verifier {
  private final Setup setup;
  private final Outcome outcome;
  private final Compilation compilation;
  private final CompilationExpectation expect;
  private final Calls calls;

  Verifier(Setup setup, Compilation compilation) {
    this.setup = setup;
    this.outcome = setup.test().orElseThrow().outcome();
    this.compilation = compilation;
    this.expect = new CompilationExpectation(compilation);
    this.calls = new Calls(setup, compilation);
  }

  static CrashException verifyCrash(Setup setup, Supplier<Compilation> compile) {
    Class<? extends Throwable> thrown = setup.test().orElseThrow().thrown();
    String expected =
        "Expected a processor to throw" + (thrown == Throwable.class ? "" : " " + thrown.getName());
    Compilation compilation;
    try {
      compilation = compile.get();
    } catch (CrashException crash) {
      if (crash.processorId().isEmpty() || !StandIn.isA(thrown, crash.getCause())) {
        throw new AssertionFailedError(expected + ", but " + crash.getMessage(), crash.getCause());
      }
      Failures.translating(() -> new Verifier(setup, crash.partialResult()).verifyUpTo(crash));
      return crash;
    }
    throw Failures.about(compilation, expected + ", but none did.");
  }

  void verifyOutcomeAndCalls() {
    Failures.translating(() -> {
      // An error in the fixture is reported first, since it explains why no processor was
      // called.
      if (compilation.succeeded()) {
        calls.verify();
        verifyOutcome();
      } else {
        verifyOutcome();
        calls.verify();
      }
    });
  }

  /** Refuses a failure that no processor asked for, and that the test neither marks nor asserts. */
  void verifyNoAccident(TestScope scope) {
    if (compilation.succeeded()
        || expect.hasMarkers()
        || !calls.areExpected()
        || CompilerMessages.causesOf(compilation).stream().anyMatch(scope::hasAsserted)) {
      return;
    }
    Optional<String> objection = CompilerMessages.objectionTo(compilation, outcome);
    if (objection.isPresent()) {
      throw Failures.about(compilation, objection.get());
    }
  }

  void verifyFixtureChecks() {
    Failures.translating(new FixtureChecks(compilation)::runIfAny);
  }

  void verifyGoldenFolder(String folder) {
    Failures.translating(() -> expect.matchesGoldenFolder(folder, setup.comparison()));
  }

  private void verifyUpTo(CrashException crash) {
    // A processor that throws from init was never called, and yet it is the one under test.
    if (compilation.processorsUnderTest().stream()
        .anyMatch(processor -> processor.id().equals(crash.processorId().orElseThrow()))) {
      calls.verifyDeclared();
    } else {
      calls.verify();
    }
    if (expect.hasMarkers()) {
      expect.matchesMarkersUpToACrash();
    }
    new FixtureChecks(compilation).runIfAny(); // They cannot run, which must not go unnoticed.
  }

  private void verifyOutcome() {
    if (outcome == Outcome.AS_MARKED || expect.hasMarkers()) {
      expect.matchesMarkers();
    }
    if (outcome == Outcome.FAILURE || (outcome == Outcome.AS_MARKED && expect.marksAnError())) {
      expect.failed();
    } else if (outcome != Outcome.ANY) {
      expect.succeeded();
    }
  }
}
