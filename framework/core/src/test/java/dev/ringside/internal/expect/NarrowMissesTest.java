package dev.ringside.internal.expect;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.internal.sourcetree.SourceTree;
import dev.ringside.internal.syntax.Layout;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrong expectations that miss by so little that a shortcut could let them pass. */
final class NarrowMissesTest {
  private static final Source X = Source.of("class X {}");

  @Test
  void bytesThatDifferAtTheVeryStart() {
    GeneratedFileAssert file = assertThat(generating(Source.at("a", "ab"))).generatedFile("a");
    assertThatThrownBy(() -> file.hasBytes("xb".getBytes(UTF_8)))
        .hasMessageContainingAll("differs at byte 0", "ab  (the end)");
  }

  @Test
  void javadocAlone() {
    List<String> comments =
        Runtime.version().feature() >= 23
            ? List.of("/** Doc. */ ", "/// Doc.\n")
            : List.of("/** Doc. */ ");
    SourceComparison withJavadoc = SourceComparison.standard().comparingJavadoc();
    for (String comment : comments) {
      for (List<String> sides :
          List.of(
              List.of(comment, ""),
              List.of("", comment),
              List.of(comment, comment.replace("Doc", "Other")))) {
        GeneratedFileAssert file =
            assertThat(generating(Source.of(sides.get(0) + "class G {}")))
                .generatedSource("G")
                .using(withJavadoc);
        assertThatThrownBy(() -> file.isEquivalentTo(sides.get(1) + "class G {}"))
            .hasMessageContaining("Javadoc: differs");
      }
    }
  }

  @Test
  void aResourceIsNotComparedByItsJavaTokens() {
    GeneratedFileAssert file =
        assertThat(generating(Source.at("a.txt", "a b // one"))).generatedFile("a.txt");
    assertThatThrownBy(() -> file.isEquivalentTo("a  b // two"))
        .hasMessageContaining("line 1: differs");
  }

  @Test
  void aWholePathDoesNotStandForItsNamesakeInAPackage() {
    Compilation result = TestCompiler.javac().compile(X, Source.of("package a; class X { No n; }"));
    assertThatThrownBy(() -> assertThat(result).hadError().inFile(X))
        .hasMessageContaining("Expected an error in X.java");
    assertThat(result).hadError().inFile("a/X.java");
  }

  @Test
  void aMarkedWarningDoesNotMakeAFailureExpected() {
    CompilationExpectation marked =
        new CompilationExpectation(
            TestCompiler.javac().compile(Source.of("class X {} //~ warning: a")));
    assertThat(List.of(marked.hasMarkers(), marked.marksAnError())).containsExactly(true, false);
    assertThat(new CompilationExpectation(generating()).hasMarkers()).isFalse();
  }

  @Test
  void anAuditAssertionMustNameACheck() {
    AuditReport empty = Audit.of(TestCompiler.javac(), Source.of("class X {}")).run();
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(empty).passed());
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(empty).hasFindingsFrom());
  }

  @Test
  void nestedTypesArePairedByName() {
    GeneratedFileAssert file =
        assertThat(generating(Source.of("class G { class A { int a; } class B { int b; } }")))
            .generatedSource("G");
    file.containsMembers("class B { int b; }");
    assertThatThrownBy(() -> file.containsMembers("class B { int a; }"))
        .hasMessageContaining("G > B > a: missing");
  }

  @Test
  void aModuleImportIsNeverSettled() {
    assumeTrue(Runtime.version().feature() >= 25);
    assertThat(
            SourceComparison.standard()
                .resolvingImports()
                .compare(Source.of("import module java.sql; class X {}"), X))
        .isPresent();
  }

  @Test
  void sourcesDifferByPathAndByContent() {
    assertThat(Source.at("a", "x"))
        .isNotEqualTo(Source.at("b", "x"))
        .isNotEqualTo(Source.at("a", "y"))
        .isNotEqualTo("a")
        .hasSameHashCodeAs(Source.at("a", "x"));
  }

  @Test
  void resourcesAreReadWhole() {
    assertThat(SourceTree.read("fixtures")).map(Source::path).containsExactly("Point.java");
    assertThat(SourceTree.read("fixtures/Point.java"))
        .map(Source::path)
        .containsExactly("demo/Point.java");
    assertThat(SourceTree.read("org/jspecify/annotations"))
        .map(Source::path)
        .contains("Nullable.class");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a (b) ;     | a/* c */( b );// d | true
          a = b       | a=b                | true
          a >= b      | a  >=  b           | true
          a           | b                  | false
          a           | ab                 | false
          a           | a b                | false
          a b         | a                  | false
          a > = b     | a >= b             | false
          a - -b      | a --b              | false
          1e+3        | 1e +3              | false
          1e+3        | 1e+ 3              | false
          a // \\u000a | a                 | false
          """)
  void tokensSettleOnlyWhatIsPlain(String first, String second, boolean same) {
    assertThat(Layout.isTheOnlyDifference(first, second)).isEqualTo(same);
    assertThat(Layout.isTheOnlyDifference(second, first)).isEqualTo(same);
  }

  private static Compilation generating(Source... files) {
    return TestCompiler.javac().withProcessors(Stub.generating(1, files)).compile(X);
  }
}
