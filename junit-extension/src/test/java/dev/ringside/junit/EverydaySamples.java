package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Check;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tests that {@link EverydayTest} runs. Their cases are written by it. */
final class EverydaySamples {
  static final String MARKED = "@dev.ringside.junit.Tagger.Mark ";
  static final String CHECK = "@dev.ringside.FixtureCheck ";

  private EverydaySamples() {}

  @Processors(Tagger.class)
  static final class Cases {
    @ProcessorTest(cases = "cases")
    void plain() {}

    @ProcessorTest(cases = "cases")
    void readsTheLibrarysNote(Compilation result) {
      assertThat(result.classLoader().getResourceAsStream("note.txt"))
          .hasContent("from the library");
    }

    @ProcessorTest(
        cases = "cases",
        compilers = {CompilerKind.JAVAC, CompilerKind.ECJ},
        releases = {11, 17})
    void matrix() {}

    @ProcessorTest(
        cases = "cases",
        releases = {17, 99})
    void withAFutureRelease() {}

    @Audited(only = {Check.RERUN, Check.SOURCE_ORDER})
    @ProcessorTest(cases = "cases")
    void audited() {}

    @Comparison(comparingComments = true)
    @ProcessorTest(cases = "cases")
    void comments() {}

    @ProcessorTest(
        code =
            MARKED
                + "class X {\n"
                + CHECK
                + "static void text() {\nassert new XTag().text.equals(\"some\") : \"wrong text\"; } }")
    void failingCheck() {}

    @ProcessorTest(
        code = MARKED + "class X { " + CHECK + "static void text() {} }",
        options = "-proc:only")
    void uncompiledCheck() {}

    @ProcessorTest(
        code = MARKED + "class X { " + CHECK + "static boolean text() { return false; } }")
    void checkThatReturns() {}

    @ProcessorTest(
        code = MARKED + "interface X { " + CHECK + "static void text() {} }",
        outcome = Outcome.FAILURE)
    void checkInAFailure() {}

    @Test
    void forgottenCheck(TestCompiler compiler) {
      Source fixture = Source.of("class X { " + CHECK + "static void text() { assert false; } }");
      assertThat(compiler.compile(fixture).succeeded()).isTrue();
    }

    @Test
    void neverCompiledCheck(TestCompiler compiler) {
      Source fixture = Source.of("class X { " + CHECK + "static void text() {} }");
      assertThat(compiler.withOptions("-proc:only").compile(fixture).succeeded()).isTrue();
    }

    @Test
    void checkThatIsCompiledOnce(TestCompiler compiler) {
      Source fixture = Source.of("class X { " + CHECK + "static void text() {} }");
      assertThat(compiler.withOptions("-proc:only").compile(fixture).succeeded()).isTrue();
      assertThat(compiler.compile(fixture).succeeded()).isTrue();
    }

    @ProcessorTest(
        code =
            MARKED
                + "class X { @dev.ringside.Fixture\\u0043heck static void text() { assert false; } }")
    void escapedCheck() {}

    @ProcessorTest(
        code = MARKED + "class X {}",
        options = "-Atext=\"; " + CHECK + "static void made() { assert false; } String end = \"")
    void generatedCheck() {}

    @ProcessorTest(
        cases = "cases",
        releases = {17, 21})
    void withALaterRelease() {}

    @Audited(only = {Check.NAMES, Check.DEPENDENCIES})
    @ProcessorTest(cases = "cases")
    void auditedAwkwardly() {}

    @ProcessorTest
    void model(@TypeNamed("java.util.List<? extends Number>") DeclaredType list) {
      assertThat(list).hasToString("java.util.List<? extends java.lang.Number>");
    }

    @ProcessorTest
    void modelOfAnotherKind(@TypeNamed("int") DeclaredType list) {}

    @ProcessorTest(expected = "nothing")
    void modelWithGoldens(@TypeNamed("int") TypeMirror type) {}
  }

  @Processors
  static final class Early {
    @CompilerHook
    static TestCompiler shape(TestCompiler compiler) {
      return compiler.withProcessors(Tagger::new);
    }

    @BeforeAll
    static void compile(TestCompiler compiler) {
      Source fixture =
          Source.of(
              MARKED
                  + "class X { "
                  + CHECK
                  + "static void text() { assert new XTag() == null; } }");
      assertThat(compiler.compile(fixture).succeeded()).isTrue();
    }

    @Test
    void test() {}
  }

  static final class Hooked {
    @CompilerHook
    TestCompiler shape(TestCompiler compiler) {
      return compiler.withProcessors(Tagger::new).withOptions("-Atext=hooked");
    }

    @Audited(only = Check.LOCALE) // That check runs in a worker.
    @ProcessorTest(cases = "cases")
    void cases() {}

    @ProcessorTest(
        cases = "cases",
        jdks = {17, 21, 25})
    void onEachJdk() {}
  }

  @Processors(Tagger.class)
  static final class Replacing {
    @CompilerHook
    static TestCompiler shape(TestCompiler unused) {
      return TestCompiler.javac().withProcessors(Tagger::new);
    }

    @ProcessorTest(code = MARKED + "class X {}", compilers = CompilerKind.ECJ)
    void test() {}
  }

  @Processors(Tagger.class)
  static final class Releasing {
    @CompilerHook
    static TestCompiler shape(TestCompiler compiler) {
      return compiler.withRelease(17);
    }

    @ProcessorTest(code = MARKED + "class X {}", releases = 11)
    void test() {}
  }

  static final class Unregistered {
    @CompilerHook
    static TestCompiler shape(TestCompiler compiler) {
      return compiler.withProcessorPath(TestCompiler.pathOf(Tagger.class));
    }

    @ProcessorTest(code = MARKED + "class X {}")
    void test() {}
  }
}
