package dev.ringside.internal.expect;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static java.util.stream.Collectors.joining;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ringside.TestCompiler;
import dev.ringside.internal.golden.GoldenFixture;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Scripted;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrong processors and empty expectations, each of which must fail. */
@SuppressWarnings("serial") // javac warns of serializable lambdas in a package named internal.
final class FalsePassTest {
  private static final TestCompiler JAVAC = TestCompiler.javac();
  private static final Source X = marked("@A class X {}");
  private static final String SERVICE = "META-INF/services/java.lang.Runnable";

  @Test
  void aServiceFileInTheSourceOutput() {
    Compilation result = running(t -> GoldenFixture.write(t, SOURCE_OUTPUT, SERVICE, "a.B"));
    String bothPlaces =
        SERVICE + " stands for a file in CLASS_OUTPUT, but P wrote a resource in SOURCE_OUTPUT.";
    fails(() -> assertThat(result).generatedService(Runnable.class, "a.B"), bothPlaces);
    fails(() -> assertThat(result).generatedFile(SERVICE), bothPlaces);
    fails(() -> assertThat(result).generatedExactly(SERVICE), bothPlaces);
    assertThat(result).generatedExactly("@source-output/" + SERVICE);
    assertThat(result).generatedFile(SOURCE_OUTPUT, SERVICE).hasText("a.B");
  }

  @Test
  void aSourceThatIsCreatedAsAResourceAndSoNeverCompiled() {
    Compilation result =
        running(t -> GoldenFixture.write(t, SOURCE_OUTPUT, "G.java", "class G {}"));
    String bothKinds = "G.java stands for a source from createSourceFile, but P wrote a resource";
    fails(() -> assertThat(result).generatedFile(SOURCE_OUTPUT, "G.java"), bothKinds);
    fails(() -> assertThat(result).generatedExactly("G.java"), bothKinds);
    fails(() -> assertThat(result).generatedSource("G"), bothKinds);
  }

  @Test
  void aServiceFileThatServiceLoaderRejectsOrThatRepeatsItself() {
    Map.of(
            "\uFEFFa.B\n", "it has a byte-order mark",
            "\uFEFF# comment\na.B\n", "it has a byte-order mark",
            "a.B\na.B\n", "it lists a.B twice",
            "a.B\u2003\n", "is no class name")
        .forEach((text, why) ->
            fails(
                () ->
                    assertThat(running(t -> t.resource(SERVICE, text)))
                        .generatedService(Runnable.class, "a.B"),
                why));
  }

  @Test
  void aByteOrderMarkInGeneratedText() {
    Compilation result = running(t -> t.resource("a.txt", "\uFEFFa"));
    fails(() -> assertThat(result).generatedFile("a.txt").text().isEqualTo("a"), "a.txt");
    fails(() -> assertThat(result).generatedFile("a.txt").hasText("a"), "byte-order mark");
  }

  @Test
  void aSourceThatDeclaresAnotherTypeThanItsName() {
    Compilation result = running(t -> t.source("demo.G", "class G {}"));
    String why = "Expected the type demo.G, but the source created under that name declares G.";
    assertThat(result).succeeded().generatedExactly("demo/G.java");
    fails(() -> assertThat(result).generatedExactly("demo.G"), why);
    fails(() -> assertThat(result).generatedSource("demo.G"), why);
  }

  @Test
  void aTypeInAFileThatWasCreatedForAnother() {
    Compilation result = running(t -> t.source("k.G", "package p; class \\u0047 {}"));
    fails(
        () -> assertThat(result).didNotGenerate("p.G"), "k/G.java in round 1, which declares p.G");
    String why = "Expected the type p.G, but the source created under the name k.G declares p.G.";
    fails(() -> assertThat(result).generatedSource("p.G"), why);
    fails(() -> assertThat(result).generatedExactly("p.G"), why);
    fails(() -> assertThat(result).generatedSource("k.G"), "under that name declares p.G");
  }

  @Test
  void aSecondOrNestedTypeIsNamedForItsOwnMembers() {
    String code =
        """
        package p;
        class G {
          int g;
          Object type = G.class;
          void record() { class Local {} }
          record R(@SuppressWarnings({"a"}) int i) { enum E { A } static G.R.E e; }
        }
        class H { int h; }
        """;
    Compilation result = running(t -> t.source("p.G", code));
    assertThat(result).generatedExactly("p.G", "p.H").didNotGenerate("Local");
    assertThat(result.generatedSource("p.G.R.E")).isEqualTo(result.generatedFile("p/G.java"));
    assertThat(result).generatedSource("p.H").containsMembers("int h;");
    assertThat(result).generatedSource("p.G.R").containsMembers("static G.R.E e;", "static E e;");
    fails(
        () -> assertThat(result).generatedSource("p.H").containsMembers("int g;"),
        "H > g: missing");
  }

  @Test
  void aDeletedResource(@TempDir Path golden) {
    Scripted.Script delete =
        t -> Files.delete(Path.of(t.filer().getResource(CLASS_OUTPUT, "", "app.txt").toUri()));
    Source resource = Source.at("app.txt", "k");
    Compilation bare = JAVAC.withProcessors(p().first(delete)).compile(X, resource);
    Compilation busy = JAVAC.withProcessors(p().first(delete).generating("")).compile(X, resource);
    String why = "but a processor deleted the fixture's app.txt from the class output.";
    fails(() -> assertThat(bare).generatedNothing(), why);
    fails(() -> assertThat(bare).matchesGoldenFolder(golden, SourceComparison.standard()), why);
    fails(() -> assertThat(busy).generatedExactly("G"), why);
  }

  @Test
  void theRightFileBesideAWrongError() {
    Compilation result =
        running(t -> {
          t.source("G", "class G {}");
          t.say(ERROR, "by mistake");
        });
    String why = "but the compilation failed:\n  error: by mistake";
    fails(() -> assertThat(result).generatedSource("G"), why);
    fails(() -> assertThat(result).generatedExactly("G"), why);
    fails(() -> assertThat(result).round(1).generatedExactly("G"), why);
    fails(() -> assertThat(result).processor("P").generatedExactly("G"), why);
    assertThat(result).despiteFailure().processor("P").inRound(1).generatedExactly("G");
  }

  @Test
  void generatedCodeThatDoesNotCompileIsSaidFirst() {
    Compilation result = running(t -> t.source("G", "class G { Missing m; }"));
    for (Runnable assertion :
        List.<Runnable>of(
            () -> assertThat(result).matchesMarkers(),
            () -> assertThat(result).succeeded(),
            () -> assertThat(result).generatedSource("G"))) {
      assertThatThrownBy(assertion::run)
          .hasMessageStartingWith("Generated code does not compile: P created G.java in round 1.");
    }
  }

  @Test
  void aStubOrAModelTestIsNotTheProcessor() {
    TestCompiler idle = JAVAC.withProcessors(() -> p("B"));
    for (Compilation result :
        List.of(idle.withProcessors(Stub.observing()).compile(X), idle.inspect(X, model -> {}))) {
      fails(
          () -> assertThat(result).calledAProcessor(),
          "Expected a processor to be called, but none was.\nNo annotation matched what P supports");
    }
    assertThat(JAVAC.withProcessors(Stub.observing()).compile(X)).calledAProcessor();
  }

  @Test
  void aNegativeAboutAFixtureThatDoesNotParse() {
    Compilation result =
        JAVAC.withWrappedEnvironment().withProcessors(p()).compile(Source.of("class X { int }"));
    for (Runnable assertion :
        List.<Runnable>of(
            () -> assertThat(result).generatedNothing(),
            () -> assertThat(result).didNotGenerate("G"),
            () -> assertThat(result).hadWarningCount(0),
            () -> assertThat(result).hadNoMessageContaining("careful"),
            () -> assertThat(result).hadNoRefusedCalls(),
            () -> assertThat(result).processor("P").wasNeverCalled(),
            () -> assertThat(result).processor("P").wasNeverInitialized(),
            () -> assertThat(result).processor("P").wasNotStarved())) {
      fails(assertion, "processing never ran, so that says nothing.\nThe compiler stopped before");
    }
  }

  @Test
  void aNegativeWithoutAProcessorOrWithAMistypedAnnotation() {
    fails(() -> assertThat(JAVAC.compile(X)).generatedNothing(), "had no processors");
    Compilation mistyped = JAVAC.withProcessors(p("A")).compile(marked("@Aa class X {}"));
    fails(() -> assertThat(mistyped).generatedNothing(), "failed and called no processor");
    assertThat(JAVAC.withProcessors(p("B")).compile(X)).generatedNothing();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          demo.G.java     | P created demo/G.java
          demo/G          | P created demo/G.java
          demo            | P created demo/G.java
          demo.G.Inner    | P created demo/G.java in round 1, which declares demo.G.Inner.
          demo.G$Inner    | which declares demo.G$Inner.
          demo.Second     | which declares demo.Second.
          Second          | which declares demo.Second.
          demo.H.java     | No file could have the name
          /demo/H.java    | No file could have the name
          demo\\H.java    | No file could have the name
          *.java          | No file could have the name
          'demo.H '       | No file could have the name
          """)
  void aNameThatCouldNeverMatch(String name, String why) {
    Compilation result =
        running(
            t -> t.source("demo.G", "package demo; class G { class Inner {} } class Second {}"));
    fails(() -> assertThat(result).didNotGenerate(name), why);
    assertThat(result)
        .didNotGenerate("demo.G.Other")
        .didNotGenerate("demo.H")
        .didNotGenerate("META-INF/services/a.B");
  }

  @Test
  void aStarThatEndsARoundWithoutAnnotations() {
    Compilation result = JAVAC.withProcessors(p().claiming(), q()).compile(marked("class X {}"));
    fails(
        () -> assertThat(result).processor("P").claimedNothing(),
        "to claim nothing, but it supports * and returned true in round 1, which had no"
            + " annotations.\nThat keeps later processors from being called, here Q.");
    assertThat(result).processor("P").claimedOnly("*");

    Compilation later = JAVAC.withProcessors(p().claiming().generating(""), q()).compile(X);
    fails(() -> assertThat(later).processor("P").claimedOnly("A"), "returned true in round 2");
    assertThat(later).processor("P").claimedOnly("A", "*");
    fails(() -> assertThat(running(t -> {})).processor("P").claimed("*"), "it claimed nothing");
  }

  @Test
  void aNameThatTheFixturesMemberTypeHides() {
    Compilation result =
        JAVAC
            .withProcessors(
                p().first(t ->
                    t.source("G", "import java.util.List; class G extends X { List list; }")))
            .compile(Source.of("class X { static class List {} }"));
    assertThat(result).generatedSource("G").containsMembers("List list;");
    fails(
        () -> assertThat(result).generatedSource("G").containsMembers("java.util.List list;"),
        "G > list: differs");
  }

  @Test
  void aSilencedWarningThatIsFatal() {
    Compilation result =
        JAVAC
            .withOptions("-nowarn", "-Werror")
            .withProcessors(p().first(t -> t.say(Diagnostic.Kind.WARNING, "careful")))
            .compile(X);
    fails(
        () -> assertThat(result).succeeded(), "Expected the compilation to succeed, but it failed");
  }

  @Test
  void aPatternThatMatchesAnything() {
    Compilation result = running(t -> t.say(ERROR, "other"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(result).hadErrorContainingMatch("one|two|"))
        .withMessageContaining("would match anything");
  }

  @Test
  void fiveThousandMessagesOnOneLineGiveAShortFailure() {
    String fields = IntStream.range(0, 5_000).mapToObj(i -> "int f" + i + ";").collect(joining());
    Compilation result =
        JAVAC
            .withProcessors(
                p().first(t -> t.root().getEnclosedElements().forEach(e -> t.say(ERROR, "no", e))))
            .compile(Source.of("class X { " + fields + " } //~ error: other"));
    for (Runnable assertion :
        List.<Runnable>of(
            () -> assertThat(result).matchesMarkers(),
            () -> assertThat(result).hadErrorContaining("other"))) {
      assertThat(catchThrowable(assertion::run).getMessage())
          .contains("more")
          .hasSizeLessThan(20_000);
    }
  }

  private static Compilation running(Scripted.Script script) {
    return JAVAC.withProcessors(p().first(script)).compile(X);
  }

  private static void fails(Runnable assertion, String text) {
    assertThatThrownBy(assertion::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(text);
  }
}
