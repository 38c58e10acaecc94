package dev.ringside.everyday;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CommentsTest {
  private static final SourceComparison RULES = SourceComparison.standard().comparingComments();

  private static Source java(String text) {
    return Source.at("A.java", text.replace("¶", "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "// a¶// b¶package p; class A {} | /*¶ * a b¶ */ package p; class A {}",
        "class A { /** a¶ * b */ int x = 16; } | class A { /** a b */ int x = 0x10; }",
        "class A {¶int x; // x¶/* m */ void m() { /* in */ } } | class A {¶// m¶void m() { /* in */ }¶int x; // x¶}",
      })
  void wrappingAndTheOrderOfMembersDoNotCount(String expected, String actual) {
    assertThat(RULES.ignoringMemberOrder().compare(java(expected), java(actual))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/* 2026 */ package p; class A {} | /* 2027 */ package p; class A {} | file > comments",
        "class A {} | class A {}¶// end | file > comments",
        "class A { /** a */ int x; } | class A { /* a */ int x; } | A > x > comments",
        "class A { /* a */ int x; int y; } | class A { int x; /* a */ int y; } | A > y > comments",
        "class A { void m() { /* a */ } } | class A { void m() { /* b */ } } | A > m() > comments",
        "class A { static { /* a */ } } | class A { static {} } | A > comments",
        "record A(/* a */ int x) {} | record A(int x) {} | comments",
        "record A(int x /* a */) { A { /* b */ } } | record A(int x) { A { /* b */ } } | comments",
        "enum A { /* a */ X, Y { /* b */ } } | enum A { /* a */ X, Y {} } | comments",
        "/** a */ package p; | /** b */ package p; | file > comments",
        "/** a */ @Deprecated class A {} | @Deprecated /** a */ class A {} | A > comments",
        "/** a b */ class A {} | /** a */ /** b */ class A {} | A > comments",
        "class A { /** d */ int a, b; } | class A { /** d */ int a; int b; } | A > b > Javadoc",
        "enum A { X { /** d */ void a() {} void b() {} } } | enum A { X { void a() {} /** d */ void b() {} } } | Javadoc",
        "module m { /* a */ } | module m {} | file > comments",
      })
  void anotherCommentIsADifference(String expected, String actual, String place) {
    assertThat(SourceComparison.standard().compare(java(expected), java(actual))).isEmpty();
    assertThat(RULES.compare(java(expected), java(actual)).orElseThrow().description())
        .contains(place + ": differs");
  }

  @Test
  void aCommentThatAPartExpectsIsNeverPassedOver() {
    Source actual = java("// Licence¶package p; class A { int x; static {} }");
    assertThat(RULES.compareAsPart(java("package p; class A {}"), actual)).isEmpty();
    assertThat(RULES.compareAsPart(java("// Licence¶package p; class A {}"), actual)).isEmpty();
    assertThat(
            RULES
                .compareAsPart(java("// Other¶package p; class A {}"), actual)
                .orElseThrow()
                .description())
        .contains("file > comments: differs");
    for (String members : List.of("int x;\n// a\n", "static { /* a */ }")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RULES.compareMembers(List.of(members), actual))
          .withMessageContainingAll(
              "a comment that belongs to no type, method or field", members, "containsElementsIn");
    }
  }

  @Test
  void aLicenceIsTheFilesInTheDefaultPackageToo() {
    assertThat(
            RULES.compareAsPart(
                java("/** d */ class A {}"), java("// Licence¶/** d */ class A {}")))
        .isEmpty();
    assertThat(
            RULES.compareAsPart(
                java("// Licence¶class A {}"), java("// Licence¶import a.B; class A {}")))
        .isEmpty();
    assertThat(RULES.compare(java("// Licence¶class A {}"), java("class A {}"))).isPresent();
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void markdownAndCompactSourcesKeepTheirJavadoc() {
    assertThat(
            RULES
                .compare(java("/// a¶/// b¶class A {}"), java("/// a¶¶/// b¶class A {}"))
                .orElseThrow()
                .description())
        .contains("A > Javadoc: differs");
    Source compact = java("/** Runs. */¶void main() {}");
    assertThat(RULES.compareMembers(List.of("/** Runs. */ void main() {}"), compact)).isEmpty();
    assertThat(RULES.compareMembers(List.of("void main() {}"), compact)).isPresent();
  }

  @Test
  void masksAndMembersWorkWithComments() {
    assertThat(
            RULES.masking("\\d{4}").compare(java("// 2026¶class A {}"), java("// 2027¶class A {}")))
        .isEmpty();
    Source actual = java("// Licence¶class A { /* a */ int x; }");
    assertThat(RULES.compareMembers(List.of("/* a */ int x;"), actual)).isEmpty();
    assertThat(RULES.compareMembers(List.of("/* b */ int x;"), actual)).isPresent();
  }
}
