package dev.ringside.junit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.junit.CompilerKind.ECJ;
import static dev.ringside.junit.CompilerKind.JAVAC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.CrashException;
import dev.ringside.Model;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.audit.Check;
import dev.ringside.junit.Tagger.Mark;
import dev.ringside.junit.Tagger.Rival;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users' tests, for {@link ExtensionTest} to run. Each says how it must end. */
@SuppressWarnings("UnusedVariable") // Parameters are there to be resolved.
final class Samples {
  static final String MARK = "@dev.ringside.junit.Tagger.Mark ";
  static final String X = MARK + "class X {}";

  private Samples() {}

  /** The test fails with this in its stack trace. Without it, it passes. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Fails {
    String value();
  }

  @Processors(Tagger.class)
  static class Outcomes {
    @ProcessorTest(code = X)
    void emptyBody() {}

    @ProcessorTest(code = MARK + "interface X {} //~ error: only classes")
    void markedError() {}

    @ProcessorTest(code = MARK + "class Warn {} //~ warning: careful")
    void markedWarning() {}

    @Fails("Unexpected: X.java:1: error: only classes")
    @ProcessorTest(code = MARK + "interface X {}")
    void unmarkedError() {}

    @Fails("Unexpected: Warn.java:1: warning: careful")
    @ProcessorTest(code = MARK + "class Warn {}")
    void unmarkedWarning() {}

    @Fails("Missing: an error containing \"only classes\"")
    @ProcessorTest(code = X + " //~ error: only classes")
    void unmetMarker() {}

    @ProcessorTest(code = MARK + "class Warn {}", outcome = Outcome.SUCCESS)
    void successAllowsWarnings() {}

    @Fails("Expected the compilation to succeed")
    @ProcessorTest(code = MARK + "enum X {}", outcome = Outcome.SUCCESS)
    void successMissed() {}

    @ProcessorTest(code = MARK + "enum X {}", outcome = Outcome.FAILURE)
    void failure(Compilation compilation) {
      assertThat(compilation).hadErrorContaining("only classes");
    }

    @Fails("Expected the compilation to fail")
    @ProcessorTest(code = X, outcome = Outcome.FAILURE)
    void failureMissed() {}

    @ProcessorTest(code = MARK + "enum X {}", outcome = Outcome.ANY)
    void any() {}

    @Fails("Missing: an error containing \"other\"")
    @ProcessorTest(code = MARK + "enum X {} //~ error: other", outcome = Outcome.ANY)
    void markersCountWhateverTheOutcome() {}

    @Fails("Tagger threw from process in round 1")
    @ProcessorTest(code = MARK + "class Crash {}", outcome = Outcome.FAILURE)
    void aCrashIsNoFailure() {}

    @ProcessorTest(
        code = MARK + "class Crash {}",
        outcome = Outcome.CRASH,
        thrown = IllegalStateException.class)
    void crash(CrashException crash, Compilation partial) {
      assertThat(crash).hasRootCauseMessage("boom");
      assertThat(partial).hadRoundCount(1);
    }

    @Fails("Expected a processor to throw java.io.IOException, but Tagger threw")
    @ProcessorTest(
        code = MARK + "class Crash {}",
        outcome = Outcome.CRASH,
        thrown = IOException.class)
    void anotherCrash() {}

    @Fails("Expected a processor to throw, but none did")
    @ProcessorTest(code = X, outcome = Outcome.CRASH)
    void crashMissed() {}

    @Fails("No annotation matched what Tagger supports")
    @ProcessorTest(code = "class X {}")
    void nobodyCalled() {}

    @Fails("The compiler stopped before it reached Tagger")
    @ProcessorTest(code = MARK + "class X { int }", outcome = Outcome.FAILURE)
    void aTypoIsNotTheExpectedFailure() {}

    @ProcessorTest(code = "class X {}", neverCalled = Tagger.class)
    void nobodyCalledAsDeclared() {}

    @Fails("Expected a processor to be called")
    @ProcessorTest(
        code = "class X {}",
        processors = {Tagger.class, Rival.class},
        neverCalled = Rival.class)
    void oneOfTwoDeclared() {}

    @Fails("mine")
    @ProcessorTest(code = X)
    void bodyFails() throws IOException {
      throw new IOException("mine");
    }

    @Fails("but it succeeded")
    @ProcessorTest(code = X)
    void assertionFails(Compilation compilation) {
      assertThat(compilation).failed();
    }

    @Fails("Multiple Failures")
    @ProcessorTest(code = X)
    void softAssertionFails(Compilation compilation) {
      RingsideSoftAssertions softly = new RingsideSoftAssertions();
      softly.assertThat(compilation).failed();
      softly.assertAll();
    }
  }

  @Processors({Tagger.class, Rival.class})
  static class Declarations {
    @ProcessorTest(
        code = X,
        claims = @Claim(by = Tagger.class, annotations = Mark.class),
        neverCalled = Rival.class)
    void claims() {}

    @Fails("Tagger, which runs before it, claimed @Mark in round 1")
    @ProcessorTest(code = X, claims = @Claim(by = Rival.class, annotations = Mark.class))
    void wrongClaimer() {}

    @Fails("Expected Tagger to claim nothing")
    @ProcessorTest(code = X, claims = @Claim(by = Tagger.class))
    void claimsTooMuch() {}

    @Fails("Expected Tagger never to be called")
    @ProcessorTest(code = X, neverCalled = Tagger.class)
    void wasCalled() {}

    @ProcessorTest(
        code = X,
        factory = "stubs",
        claims = {
          @Claim(byName = "Observer"),
          @Claim(byName = "Claimer", annotationNames = "Mark")
        },
        neverCalledByName = "Tagger")
    void stubsFromAFactory() {}

    List<Object> stubs() {
      return List.of(Stub.observing(), Stub.claiming(), new Tagger());
    }

    @ProcessorTest(code = X, expected = "golden/one")
    void golden() {}

    @Fails("XTag > text: differs")
    @ProcessorTest(code = X, expected = "golden/one", options = "-Atext=v1")
    void goldenDiffers() {}

    @Comparison(
        masking = "none|v\\d",
        ignoringMemberOrder = true,
        comparingJavadoc = true,
        resolvingImports = true,
        ignoringAnnotations = "Generated")
    @ProcessorTest(code = X, expected = "golden/one", options = "-Atext=v1")
    void goldenMasked() {}

    @ProcessorTest(
        code = "class Y { demo.Tag tag; }",
        sources = {"two", "shared/Tag.java"})
    void resourcesAndFolders(Compilation compilation) {
      assertThat(compilation).generatedExactly("OneTag", "TwoTag");
    }

    @Audited(only = Check.RERUN)
    @ProcessorTest(code = X)
    void audited() {}

    @Fails("RERUN: Tagger, compiled again unchanged")
    @Audited(waiving = {Check.LOCALE, Check.PROCESSOR_ORDER})
    @ProcessorTest(code = MARK + "class Random {}")
    void auditFinds() {}

    @Audited(only = Check.RERUN)
    @Comparison(masking = "t\\d+")
    @ProcessorTest(code = MARK + "class Random {}")
    void auditMasked() {}

    @Fails("Expected SOURCE_ORDER to run")
    @Audited(only = {Check.RERUN, Check.SOURCE_ORDER})
    @ProcessorTest(code = X)
    void chosenCheckCannotRun() {}

    @Fails("the generated code does not compile for the plain fixture")
    @Audited(only = Check.RERUN)
    @ProcessorTest(code = MARK + "class Broken {}", outcome = Outcome.FAILURE)
    void auditOfBrokenCode(Compilation compilation) {
      assertThat(compilation).hadErrorContaining("Strnig");
    }
  }

  static class Models {
    @ProcessorTest(
        code = "package a; record P(int x) { void m(int i) {} }",
        compilers = {JAVAC, ECJ})
    void liveElements(
        Elements elements,
        Types types,
        ProcessingEnvironment environment,
        RoundEnvironment round,
        Model model,
        @ElementNamed("a.P") TypeElement type,
        @ElementNamed("a.P#m") ExecutableElement method,
        TestInfo info) {
      assertThat(
              types.isSubtype(type.asType(), elements.getTypeElement("java.lang.Record").asType()))
          .isTrue();
      assertThat(round.getRootElements()).singleElement().isEqualTo(method.getEnclosingElement());
      assertThat(model.environment()).isSameAs(environment);
      assertThat(info.getDisplayName()).isIn("javac", "ecj");
    }

    @Fails("org.opentest4j.AssertionFailedError: \nexpected: RECORD")
    @ProcessorTest(code = X)
    void failsAsItself(@ElementNamed("X") Element type) {
      assertThat(type.getKind()).isEqualTo(ElementKind.RECORD);
    }

    @Fails("cannot find symbol")
    @ProcessorTest(code = "class X { Typo t; }")
    void brokenFixture(Elements elements) {}

    @Fails("Models.missingElement cannot run. There is no type Y. Did you mean X?")
    @ProcessorTest(code = X)
    void missingElement(@ElementNamed("Y") Element type) {}

    @Fails("Models.wrongKind takes X as a ExecutableElement, but its kind is CLASS")
    @ProcessorTest(code = X)
    void wrongKind(@ElementNamed("X") ExecutableElement type) {}

    @Fails("Add @ElementNamed")
    @ProcessorTest(code = X)
    void unnamedElement(TypeElement type) {}
  }

  @Retention(RetentionPolicy.RUNTIME)
  @Processors(Tagger.class)
  @CompileWith(options = "-Atext=composed", sources = "shared")
  @interface Tagging {}

  @Retention(RetentionPolicy.RUNTIME)
  @ProcessorTest(code = X, processors = Rival.class)
  @interface RivalTest {}

  @Tagging
  abstract static class Parent {}

  static class Defaults extends Parent {
    private final TestCompiler fromTheConstructor;

    Defaults(TestCompiler compiler) {
      fromTheConstructor = compiler;
    }

    @ProcessorTest(code = MARK + "class X { demo.Tag tag; }")
    void fromASuperclass(Compilation compilation) {
      assertThat(compilation).generatedSource("XTag").text().contains("composed");
    }

    @RivalTest
    void composedTest(Compilation compilation) {
      assertThat(compilation).round(1).calledInOrder(Rival.class);
    }

    @Test
    void injected(TestCompiler compiler) {
      for (int i = 0; i < 2; i++) {
        assertThat(compiler.withProcessors(Stub.observing()).compile(Source.of(X)))
            .processor(Tagger.class)
            .claimed(Mark.class);
      }
    }

    @ParameterizedTest
    @ValueSource(strings = {"One", "Two"})
    void parameterized(String name, TestCompiler compiler) {
      assertThat(compiler.compile(Source.of(MARK + "class " + name + " {}")))
          .generatedExactly(name + "Tag");
    }

    @Fails("but was: 1")
    @Test
    void injectedFails(TestCompiler compiler) {
      assertThat(compiler.compile(Source.of(X)).generatedFiles().size()).isEqualTo(2);
    }

    @Fails("but was: 1")
    @Test
    void constructorsCompilerFails() {
      assertThat(fromTheConstructor.compile(Source.of(X)).generatedFiles().size()).isEqualTo(2);
    }

    @ProcessorTest(
        compilers = {JAVAC, ECJ},
        releases = 11)
    void compilesForItself(TestCompiler compiler) {
      assertThat(compiler.compile(Source.of(X)).release()).isEqualTo(11);
    }

    Processor made() {
      return new Rival();
    }

    @Nested
    @CompileWith(
        options = {"-Atext=nested", "ecj:-unknownToJavac"},
        onDisk = true,
        wrappedEnvironment = true)
    class Inner {
      @ProcessorTest(code = X)
      void fromTheEnclosingClass(Compilation compilation) {
        assertThat(compilation).generatedSource("XTag").hasOrigins("X").text().contains("nested");
      }

      @ProcessorTest(
          code = X,
          factory = "made",
          claims = @Claim(by = Rival.class, annotations = Mark.class))
      void factoryOfTheEnclosingClass() {}
    }
  }

  @Processors(Tagger.class)
  static class Misuse {
    static final class NeedsAnArgument extends Tagger {
      NeedsAnArgument(int argument) {}
    }

    @Fails("Misuse.nothing has nothing to compile. Give it code, sources or cases.")
    @ProcessorTest
    void nothing() {}

    @Fails("Misuse.idle compiled nothing")
    @ProcessorTest
    void idle(TestCompiler compiler) {}

    @Fails("Misuse.noFixture declares expectations, but has no fixture")
    @ProcessorTest(expected = "golden/one")
    void noFixture(TestCompiler compiler) {}

    @Fails("Misuse.noProcessors has no processors")
    @Processors
    @ProcessorTest(code = X)
    void noProcessors() {}

    @Fails("name it in factory")
    @ProcessorTest(code = X, processors = NeedsAnArgument.class)
    void noConstructor() {}

    @Fails("Misuse.noFactory names the factory gone")
    @ProcessorTest(code = X, factory = "gone")
    void noFactory() {}

    @Fails("Misuse.badFactory got a java.lang.String from toString()")
    @ProcessorTest(code = X, factory = "toString")
    void badFactory() {}

    @Override
    public String toString() {
      return "no processor";
    }

    @Fails(
        "Misuse.noResource cannot run. There is no resource shared/Tags.java on the class path. Did you mean shared/Tag.java")
    @ProcessorTest(sources = "shared/Tags.java")
    void noResource() {}

    @Fails("Misuse.badOption cannot run. javac rejected the options")
    @ProcessorTest(code = X, options = "-nope")
    void badOption() {}

    @Fails("has \"X.java\" as code. Name resources in sources.")
    @ProcessorTest(code = "X.java")
    void nameAsCode() {}

    @Fails("has Java text in sources")
    @ProcessorTest(sources = X)
    void codeAsName() {}

    @Fails("has both releases and the option --release")
    @ProcessorTest(code = X, releases = 11, options = "--release=17")
    void twoReleases() {}

    @Fails("Misuse.allSkipped would be skipped altogether")
    @ProcessorTest(
        code = X,
        releases = {98, 99})
    void allSkipped() {}

    @Fails("The folder cases/none has no cases")
    @ProcessorTest(cases = "cases/none")
    void noCases() {}

    @Fails("two/One.java belongs to no case")
    @ProcessorTest(cases = "two")
    void looseFiles() {}

    @Fails("Did you mean cases/good")
    @ProcessorTest(cases = "cases/goood")
    void noFolder() {}

    @Fails("has both cases and expected")
    @ProcessorTest(cases = "cases/good", expected = "golden/one")
    void twoGoldens() {}

    @Fails("runs inside a round")
    @ProcessorTest(code = X)
    void elementsAndResult(Elements elements, Compilation compilation) {}

    @Fails("Add outcome = CRASH")
    @ProcessorTest(code = X, thrown = IOException.class)
    void thrownAlone() {}

    @Fails("leaves no output for golden files")
    @ProcessorTest(code = X, outcome = Outcome.CRASH, expected = "golden/one")
    void crashAndGolden() {}

    @Fails("cannot be audited")
    @Audited
    @ProcessorTest(code = X)
    void auditedModel(Elements elements) {}

    @Fails("Give it either by or byName")
    @ProcessorTest(code = X, claims = @Claim(annotations = Mark.class))
    void claimByNobody() {}

    @Fails("Misuse.plainTest takes a Compilation, which only a @ProcessorTest method gets")
    @Test
    void plainTest(Compilation compilation) {}

    @Fails("has several compilers, JDKs or releases, but runs once")
    @Test
    @CompileWith(releases = {11, 17})
    void plainMatrix(TestCompiler compiler) {}

    @Fails("Misuse.auditedPlainTest has @Audited")
    @Test
    @Audited
    void auditedPlainTest() {}
  }

  /** Those whose invocations end in different ways. */
  @Processors(Tagger.class)
  static class Several {
    @ProcessorTest(cases = "cases/good")
    void goodCases() {}

    @Audited(waiving = {Check.LOCALE, Check.NAMES, Check.SHAPES}) // Tagger knows no packages.
    @ProcessorTest(
        cases = "cases/good",
        compilers = {JAVAC, ECJ})
    void auditedCaseMatrix() {}

    @ProcessorTest(cases = "cases/bad")
    void badCases() {}

    @ProcessorTest(cases = "fresh")
    void freshCases() {}

    @ProcessorTest(
        code = X,
        compilers = {JAVAC, ECJ},
        releases = {8, 99})
    void matrix(Compilation compilation) {
      assertThat(compilation.release()).isEqualTo(8);
    }

    @ProcessorTest(code = X)
    void assumption(Elements elements) {
      assumeTrue(false, "not today");
    }
  }
}
