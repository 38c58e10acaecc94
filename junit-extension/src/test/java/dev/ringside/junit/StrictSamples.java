package dev.ringside.junit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.junit.CompilerKind.ECJ;
import static dev.ringside.junit.CompilerKind.JAVAC;
import static dev.ringside.junit.Samples.MARK;
import static dev.ringside.junit.Samples.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Check;
import dev.ringside.junit.Samples.Fails;
import dev.ringside.junit.Tagger.Mark;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.io.IOException;
import java.util.List;
import javax.lang.model.util.Elements;
import kotlin.Unit;
import kotlin.coroutines.Continuation;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** As {@link Samples}: tests that could pass by accident, each beside its right neighbours. */
@SuppressWarnings("UnusedVariable") // Parameters are there to be resolved.
final class StrictSamples {
  private static final String PLAIN = "class Plain {}";
  private static final String TYPO = MARK + "class X { Strnig s; }";
  private static final String BREAKS_THE_OUTPUT = MARK + "class Broken {}";

  private StrictSamples() {}

  @Processors(Tagger.class)
  static class Crashes {
    @Fails("Missing: an error containing \"never said\"")
    @ProcessorTest(code = MARK + "class Crash {} //~ error: never said", outcome = Outcome.CRASH)
    void unmetMarker() {}

    @ProcessorTest(
        code = MARK + "class Blame {} //~ warning: about to throw //~? error: giving up",
        outcome = Outcome.CRASH,
        compilers = {JAVAC, ECJ})
    void messagesBeforeTheCrash() {}

    @ProcessorTest(
        code = MARK + "class Blame { BlameTag tag; } //~ warning: about to //~? error: giving up",
        outcome = Outcome.CRASH,
        compilers = {JAVAC, ECJ})
    void typesThatWereStillToComeNeedNoMarker() {}

    @Fails("Unexpected: error: giving up")
    @ProcessorTest(code = MARK + "class Blame {} //~ warning: about to", outcome = Outcome.CRASH)
    void unmarkedMessageOfTheProcessor() {}

    @Fails("Expected a processor to be called")
    @ProcessorTest(code = X, factory = "behindAThrowingStub", outcome = Outcome.CRASH)
    void onlyAStubCrashed() {}

    List<Object> behindAThrowingStub() {
      return List.of(Stub.throwing(new IllegalStateException()), new Tagger());
    }
  }

  @Processors(Tagger.class)
  static class Helpers {
    @Fails("No annotation matched what Tagger supports")
    @ProcessorTest(code = PLAIN, processors = Tagger.class, factory = "observer")
    void onlyAStubWasCalled() {}

    @ProcessorTest(
        code = PLAIN,
        processors = Tagger.class,
        factory = "observer",
        neverCalled = Tagger.class)
    void onlyAStubWasCalledAsDeclared() {}

    @ProcessorTest(code = PLAIN, factory = "observer")
    void stubsAloneCount() {}

    Stub observer() {
      return Stub.observing();
    }

    @ProcessorTest(code = PLAIN)
    void modelTestThatOnlyInheritsProcessors(Elements elements) {}

    @Fails("Expected a processor to be called")
    @ProcessorTest(code = PLAIN, processors = Tagger.class)
    void modelTestWithItsOwnProcessor(Elements elements) {}

    @Fails("Expected a processor to be called")
    @ProcessorTest(code = "@Deprecated class X {}")
    void modelTestWithTheWrongAnnotation(Elements elements) {}

    @Fails("Expected a processor to be called")
    @ProcessorTest(code = PLAIN, expected = "cases/good/rejected/expected")
    void modelTestWithAGoldenFolder(Elements elements) {}

    @Fails("Expected Tagger never to be called, but processing never ran")
    @ProcessorTest(
        code = MARK + "class X { int }",
        outcome = Outcome.ANY,
        neverCalled = Tagger.class)
    void neverCalledWithoutARound() {}

    @Fails("Expected Tagger to claim nothing")
    @ProcessorTest(
        code = X,
        claims = {@Claim(by = Tagger.class, annotations = Mark.class), @Claim(by = Tagger.class)})
    void eachOfTwoClaimsCounts() {}
  }

  @Processors(Tagger.class)
  static class Accidents {
    @Fails("Expected the generated code to compile, but it does not")
    @ProcessorTest(code = BREAKS_THE_OUTPUT, outcome = Outcome.FAILURE)
    void failureInGeneratedCode() {}

    @Fails("Expected the generated code to compile, but it does not")
    @ProcessorTest(code = BREAKS_THE_OUTPUT, outcome = Outcome.ANY, compilers = ECJ)
    void anyOutcomeWithBrokenCode() {}

    @ProcessorTest(code = BREAKS_THE_OUTPUT + " //~? error: Strnig", outcome = Outcome.FAILURE)
    void markedErrorInGeneratedCode() {}

    @Fails("Expected a processor to fail the compilation, but only the compiler objected")
    @ProcessorTest(code = TYPO, outcome = Outcome.FAILURE)
    void failureByATypo() {}

    @Fails("only the compiler objected")
    @ProcessorTest(code = TYPO, outcome = Outcome.FAILURE)
    void methodThatAnyErrorSatisfies(Compilation compilation) {
      assertThat(compilation).failed().hadErrorCount(1);
    }

    @ProcessorTest(
        code = TYPO,
        outcome = Outcome.FAILURE,
        compilers = {JAVAC, ECJ})
    void methodThatMeansTheCompilersError(Compilation compilation) {
      assertThat(compilation).hadErrorContaining("Strnig");
    }

    @ProcessorTest(code = BREAKS_THE_OUTPUT, outcome = Outcome.FAILURE)
    void methodThatMeansAnErrorInGeneratedCode(Compilation compilation) {
      assertThat(compilation).hadError().inFile("BrokenTag.java");
    }

    @Fails("containing \"only classes\"")
    @ProcessorTest(code = TYPO, outcome = Outcome.FAILURE)
    void methodThatMeansAnotherError(Compilation compilation) {
      assertThat(compilation).hadErrorContaining("only classes");
    }

    @Fails("to succeed, or a processor to fail it, but only the compiler objected")
    @ProcessorTest(code = TYPO, outcome = Outcome.ANY)
    void anyOutcomeWithATypo() {}

    @Fails("only the compiler objected")
    @ProcessorTest(code = MARK + "class X { XBuilder neverGenerated; }", outcome = Outcome.ANY)
    void anyOutcomeWithATypeThatIsNeverGenerated() {}

    @Fails("Generated code does not compile either:\n  BrokenTag.java:2")
    @ProcessorTest(
        code = MARK + "class Broken { Object o = new BrokenTag().text; }",
        outcome = Outcome.ANY,
        compilers = ECJ)
    void anyOutcomeWithBrokenCodeThatTheFixtureUses() {}

    @ProcessorTest(code = TYPO, outcome = Outcome.ANY)
    void anyOutcomeWithAnErrorThatIsPickedOut(Compilation compilation) {
      assertThat(compilation).hadErrorContaining("Strnig");
    }

    @ProcessorTest(
        code = MARK + "enum X {}",
        outcome = Outcome.FAILURE,
        compilers = {JAVAC, ECJ})
    void theProcessorsError() {}

    @ProcessorTest(
        code = MARK + "class Warn {}",
        options = {"javac:-Werror", "ecj:-failOnWarning"},
        outcome = Outcome.FAILURE,
        compilers = {JAVAC, ECJ})
    void theProcessorsFatalWarning() {}

    @ProcessorTest(code = "class Holder { Missing late; }", outcome = Outcome.FAILURE)
    void modelOfAMissingType(Elements elements) {}
  }

  @Processors(Tagger.class)
  @Audited(only = Check.RERUN)
  static class AuditedClass {
    @Fails("RERUN: Tagger, compiled again unchanged")
    @ProcessorTest(code = MARK + "class Random {}")
    void theFixtureOfAModelTest(Elements elements) {}

    @ProcessorTest(code = PLAIN)
    void modelTestThatCallsNobody(Elements elements) {}

    @ProcessorTest(code = MARK + "class Crash {}", outcome = Outcome.CRASH)
    void aCrashIsNotAudited() {}

    @Fails("calls no processor, which leaves an audit nothing to look at")
    @Audited
    @ProcessorTest(code = PLAIN, neverCalled = Tagger.class)
    void ownAuditOfNobody() {}
  }

  @Processors(Tagger.class)
  static class Injected {
    private static final Source REJECTED = Source.of(MARK + "enum X {} //~ error: only classes");

    @Fails("Missing: an error containing \"never said\"")
    @ProcessorTest
    void unmetMarker(TestCompiler compiler) {
      Compilation unused = compiler.compile(Source.of(X + " //~ error: never said"));
    }

    @ProcessorTest
    void oneCompilationMeetsTheMarkers(TestCompiler compiler) {
      Compilation unused = compiler.withArrangement(processors -> List.of()).compile(REJECTED);
      unused = compiler.compile(REJECTED);
    }

    @Fails("Missing: an error containing \"only classes\"")
    @Test
    void plainTestThatFailsForAnotherReason(TestCompiler compiler) {
      assertThat(compiler.compile(Source.of(TYPO + " //~ error: only classes"))).failed();
    }

    @Test
    void plainTestThatSilencesAMarkedError(TestCompiler compiler) {
      assertThat(compiler.withArrangement(processors -> List.of()).compile(REJECTED)).succeeded();
    }

    @Fails("Expected a processor to be called")
    @ProcessorTest
    void neverCallsAProcessor(TestCompiler compiler) {
      assertThat(compiler.compile(Source.of(PLAIN))).succeeded();
    }

    @ProcessorTest(neverCalled = Tagger.class)
    void neverCallsAProcessorAsDeclared(TestCompiler compiler) {
      Compilation unused = compiler.compile(Source.of(PLAIN));
    }

    @Fails("Expected Tagger never to be called")
    @ProcessorTest(neverCalled = Tagger.class)
    void callsOneAfterAll(TestCompiler compiler) {
      Compilation unused = compiler.compile(Source.of(PLAIN));
      unused = compiler.compile(Source.of(X));
    }

    @ProcessorTest
    void crashes(TestCompiler compiler) {
      assertThatThrownBy(() -> compiler.compile(Source.of(MARK + "class Crash {}")))
          .isInstanceOf(CrashException.class);
    }

    @ProcessorTest
    void onlyInspects(TestCompiler compiler) {
      compiler.inspect(Source.of(PLAIN), model -> assertThat(model.element("Plain")).isNotNull());
    }
  }

  @Processors(Tagger.class)
  static class Misuse {
    private static final String SHARED = X + " //~ [ecj] error: only on ECJ";

    @Fails("is about a crash, but does not expect one")
    @ProcessorTest(thrown = IOException.class)
    void thrownWithoutAFixture(TestCompiler compiler) {}

    @Fails("has a check both in only and in waiving")
    @Audited(only = Check.RERUN, waiving = Check.RERUN)
    @ProcessorTest(code = X)
    void waivedWhatWasChosen() {}

    @Fails("has sources in @CompileWith, but no fixture to add them to")
    @CompileWith(sources = "shared")
    @Test
    void sourcesForAnInjectedCompiler(TestCompiler compiler) {}

    @Fails("has an option for ecj, but never runs on it. Add ECJ to compilers")
    @ProcessorTest(code = X, options = "ecj:-Atext=x")
    void optionForAnotherCompiler() {}

    @Fails("javac rejected the options [ecj:-g]")
    @ProcessorTest(code = X, options = "javac:ecj:-g")
    void optionWithTwoPrefixes() {}

    @Fails("has a marker for ecj, but never runs on it")
    @ProcessorTest(code = X + " //~ [ecj] error: never said")
    void markerForAnotherCompiler() {}

    @ProcessorTest(code = SHARED)
    void markerThatAnotherTestChecks() {}

    @Fails("Missing: an error containing \"only on ECJ\"")
    @ProcessorTest(code = SHARED, compilers = ECJ)
    void thatOtherTest() {}

    @Fails("names processors in both")
    @Processors(Tagger.Rival.class)
    @ProcessorTest(code = X, processors = Tagger.class)
    void processorsTwice() {}

    @Fails("names compilers, JDKs or releases in both")
    @CompileWith(compilers = ECJ)
    @ProcessorTest(code = X, compilers = JAVAC)
    void compilersTwice() {}

    @Fails("has several @ProcessorTest annotations")
    @Samples.RivalTest
    @ProcessorTest(code = X)
    void twoTests() {}

    @Fails("is both a @ProcessorTest and another kind of test")
    @Execution(ExecutionMode.SAME_THREAD)
    @RepeatedTest(2)
    @ProcessorTest(code = X)
    void repeated() {}

    @Fails("Misuse.badMask cannot run.")
    @Comparison(masking = "(")
    @Test
    void badMask() {}

    @Fails("Misuse.suspending is a suspend function")
    @ProcessorTest(code = X)
    void suspending(Compilation compilation, Continuation<? super Unit> continuation) {}
  }

  @Processors(Tagger.class)
  @Audited
  static class NothingToAudit {
    @ProcessorTest(code = MARK + "class Crash {}", outcome = Outcome.CRASH)
    void crashes() {}

    @Nested
    class Inner {
      @ProcessorTest(code = PLAIN, neverCalled = Tagger.class)
      void callsNobody() {}
    }
  }

  @CompileWith(sources = "shared")
  static class NoFixture {
    @Test
    void compilesWithoutThem(TestCompiler compiler) {
      assertThat(compiler.compile(Source.of("class X { demo.Tag tag; }"))).failed();
    }
  }

  @Processors(Tagger.class)
  static class Dropped {
    @ProcessorTest(code = X)
    void runs() {}

    @ProcessorTest(code = X)
    static void dropped() {}
  }
}
