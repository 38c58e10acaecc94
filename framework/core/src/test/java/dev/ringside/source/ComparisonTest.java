package dev.ringside.source;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Options, partial matches and what a difference says. */
final class ComparisonTest {
  private static final SourceComparison STANDARD = SourceComparison.standard();
  private static final String BUILDER =
      """
      package demo;

      import java.util.List;

      class PointBuilder {
        int x;

        PointBuilder with(int x) { return this; }

        PointBuilder with(List<String> x) { return null; }

        Point build() {
          check();
          return new Point(x, y);
        }
      }
      """;

  @Test
  void aDifferenceNamesItsPlaceAndLines() {
    Difference difference =
        compare(STANDARD, BUILDER, "\n\n" + BUILDER.replace("(x, y)", "(x, z)")).orElseThrow();
    assertThat(difference.toString())
        .isEqualTo(
            """
            PointBuilder > build() > return: differs (expected line 14, actual line 16)
              expected 14 | return new Point(x, y);
              actual   16 | return new Point(x, z);
                          |                     ^\
            """);
    assertThat(List.of(difference.expectedLine(), difference.actualLine())).containsExactly(14, 16);
    assertThat(difference.expected()).isEqualTo(BUILDER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int x;                 | void added() { f(); } int x;   | PointBuilder > added(): unexpected
          int x;                 | /**/                           | PointBuilder > x: missing
          int x;                 | int y;                         | PointBuilder > x: differs
          int x;                 | final int x;                   | PointBuilder > x: differs
          int x;                 | int x = 1;                     | PointBuilder > x: has an unexpected part
          int x;                 | @A int x;                      | PointBuilder > x > @A: unexpected
          check();               | first(); check();              | PointBuilder > build(): unexpected
          with(int x)            | with(long x)                   | PointBuilder > with(int) > x: differs
          return null;           | return;                        | with(List<String>) > return: lacks a part
          (x, y)                 | (x, y, 1)                      | build() > return: unexpected
          import java.util.List; | /**/                           | import java.util.List: missing
          package demo;          | package other;                 | package: differs
          """)
  void oneChangeIsOneDifference(String from, String to, String description) {
    Difference difference = compare(STANDARD, BUILDER, BUILDER.replace(from, to)).orElseThrow();
    assertThat(difference.places()).as(difference.toString()).hasSize(1);
    assertThat(difference.toString()).contains(description);
  }

  @Test
  void aMovedMemberIsOneDifference() {
    String members = "int b; int c; int d;";
    for (List<String> pair :
        List.of(
            List.of("int a;" + members, members + "int a;"),
            List.of(members + "int a;", "int a;" + members))) {
      assertThat(
              compare(STANDARD, "class X {" + pair.get(0) + "}", "class X {" + pair.get(1) + "}")
                  .orElseThrow())
          .satisfies(d -> assertThat(d.places()).containsExactly("X > a"))
          .asString()
          .contains("is in another place");
    }
  }

  @Test
  void manyDifferencesAreCutShort() {
    String fields =
        IntStream.range(0, 30).mapToObj(i -> "int f" + i + " = 1;\n").collect(joining());
    Difference difference =
        compare(
                STANDARD,
                "class X {" + fields + "}",
                "class X {" + fields.replace("= 1", "= 2") + "}")
            .orElseThrow();
    assertThat(difference.places()).hasSize(10);
    assertThat(difference.toString()).endsWith("... and more");
  }

  @Test
  void sourceThatDoesNotParseIsAnErrorEvenIfBothSidesAgree() {
    String broken = "class X {\n  int a = ;\n}";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compare(STANDARD, broken, broken))
        .withMessageContainingAll(
            "The expected source X.java does not parse at line 2, column 11", "int a = ;");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compare(STANDARD, "class X {}", broken))
        .withMessageContaining("The actual source");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a > = 1.5e+3;",
        "a >= 1 .5e+3;",
        "a >= 1. 5e+3;",
        "a >= 1.5e +3;",
        "a >= 1.5e+ 3;",
        "a >= 1.5e+3;\u2003",
        "a >= 1.5e+3; } /*",
        "a >= 1.5e+3;;}"
      })
  void theSameCharactersThatDoNotParseAreNotEqual(String broken) {
    String sound = "class X { Object o = a >= 1.5e+3; }";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compare(STANDARD, sound, "class X { Object o = " + broken + " }"));
  }

  @Test
  void javadoc() {
    SourceComparison rules = STANDARD.comparingJavadoc();
    assertThat(
            compare(
                rules, "/** One two. */ class X {}", "/**\r\n * One\r\n * two.\r\n */ class X {}"))
        .isEmpty();
    for (String template :
        List.of(
            "%s class X {}",
            "class X { %s int a; }",
            "class X { %s void m() {} }",
            "enum X { %s A }",
            "%s package a;",
            "%s module m {}")) {
      assertThat(
              compare(
                  rules,
                  template.replace("%s", "/** One. */"),
                  template.replace("%s", "/** Two. */")))
          .get()
          .asString()
          .contains("Javadoc: differs", "One.", "Two.");
      assertThat(compare(rules, template.replace("%s", ""), template.replace("%s", "/** Two. */")))
          .get()
          .asString()
          .contains("(none)");
    }
  }

  @Test
  void memberOrder() {
    SourceComparison rules = STANDARD.ignoringMemberOrder();
    assertThat(
            compare(
                rules,
                "class X { int a; void m(int i) {} void m() {} class Y { int b, c; } }",
                "class X { class Y { int c, b; } void m() {} void m(int i) {} int a; }"))
        .isEmpty();
    differs(rules, "enum X { A, B }", "enum X { B, A }");
    differs(rules, "record X(int a, int b) {}", "record X(int b, int a) {}");
    differs(rules, "class X { void m() { a(); b(); } }", "class X { void m() { b(); a(); } }");
    differs(rules, "class X { {} {} }", "class X { {} }");
  }

  @Test
  void ignoredAnnotations() {
    assertThat(
            compare(
                STANDARD.ignoringGenerated(),
                "class X {}",
                "import javax.annotation.processing.Generated; @Generated(value = \"p\", date = \"now\") class X {}"))
        .isEmpty();
    differs(STANDARD.ignoringGenerated(), "class X {}", "@NotGenerated class X {}");
    SourceComparison rules = STANDARD.ignoringAnnotations("a.Nullable");
    assertThat(
            compare(
                rules,
                "class X { L<S> s; }",
                "import a.Nullable; class X { @a.Nullable L<@Nullable S> s; }"))
        .isEmpty();
    assertThat(compare(rules, "import a.*; class X {}", "import a.*; @Nullable class X {}"))
        .isEmpty();
    assertThat(compare(rules, "package a; class X {}", "package a; @Nullable class X {}"))
        .isEmpty();
    differs(rules, "import b.Nullable; class X {}", "import b.Nullable; @Nullable class X {}");
    differs(rules, "package b; class X {}", "package b; @Nullable class X {}");
    differs(rules, "class X {}", "@Other class X {}");
    differs(rules, "class X { L<@B S> s; }", "class X { L<@a.Nullable S> s; }");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> STANDARD.ignoringAnnotations("@A"))
        .withMessageContaining("no annotation's name");
  }

  @Test
  void resolvedImports() {
    SourceComparison rules = STANDARD.resolvingImports();
    assertThat(
            compare(
                rules,
                "package p; import a.Map; import static a.U.f; class X { Map.Entry<String, Y> e = f(); }",
                "package p; import java.lang.String; class X { a.Map.Entry<java.lang.String, p.Y> e = a.U.f(); }"))
        .isEmpty();
    differs(rules, "import a.L; class X { L l; }", "import b.L; class X { L l; }");
    differs(rules, "import a.*; class X { L l; }", "import a.*; class X { a.L l; }");
    differs(rules, "import a.*; class X {}", "import b.*; class X {}");
    differs(
        rules,
        "package p; import a.*; class X { L l; }",
        "package p; import a.*; class X { p.L l; }");
    differs(rules, "import a.L; class X<L> { L l; }", "import a.L; class X<L> { a.L l; }");
    differs(
        rules,
        "import a.L; class X { class L {} L l; }",
        "import a.L; class X { class L {} a.L l; }");
    differs(rules, "import a.String; class X { String s; }", "class X { java.lang.String s; }");
    differs(rules, "class String { String s; }", "class String { java.lang.String s; }");
    differs(
        rules,
        "package p; class X { p.Process s; }",
        "package p; class X { java.lang.Process s; }");
    differs(
        rules,
        "import static a.U.f; class X { int f() { return f(); } }",
        "import static a.U.f; class X { int f() { return a.U.f(); } }");
    differs(
        rules,
        "import static a.U.v; class X { int f(int v) { return v; } }",
        "import static a.U.v; class X { int f(int v) { return a.U.v; } }");
    differs(
        rules,
        "import static a.U.f; import static b.U.f; class X { int i = f(); }",
        "import static a.U.f; import static b.U.f; class X { int i = a.U.f(); }");
    differs(rules, "import a.L; class X<L> {}", "import b.L; class X<L> {}");
    differs(STANDARD, "import a.L; class X { L l; }", "import a.L; class X { a.L l; }");
  }

  @Test
  void masks() {
    SourceComparison rules = STANDARD.masking("\\d{4}-\\d\\d-\\d\\d");
    assertThat(
            compare(
                rules,
                "class X { String s = \"on 2020-01-01\"; }",
                "class X { String s = \"on 2021-12-31\"; }"))
        .isEmpty();
    differs(
        rules,
        "class X { String s = \"on 2020-01-01\"; }",
        "class X { String s = \"at 2020-01-01\"; }");
    differs(rules, "class X { String s = \"on 2020-01-01\"; }", "class X { String s = \"on \"; }");
    assertThat(rules.compare(Source.at("a", "2020-01-01"), Source.at("a", "2021-01-01"))).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> STANDARD.masking(".*"))
        .withMessageContaining("matches empty text");
  }

  @Test
  void membersAreFoundAndOverloadsToldApart() {
    Source actual = Source.of(BUILDER);
    assertThat(
            STANDARD.compareMembers(
                List.of(
                    "demo.PointBuilder with(java.util.List<java.lang.String> x) { return null; }",
                    "int x;"),
                actual))
        .isEmpty();
    assertThat(
            STANDARD.compareMembers(List.of("PointBuilder with(int x) { return null; }"), actual))
        .get()
        .asString()
        .contains("with(int) > return: differs");
    assertThat(
            STANDARD.compareMembers(List.of("PointBuilder with(long x) { return this; }"), actual))
        .get()
        .asString()
        .contains("with(long): missing; there is only with(int) and with(List<String>)");
    assertThat(
            STANDARD.compareMembers(List.of("Point build() { return new Point(x, y); }"), actual))
        .isPresent();
    assertThat(STANDARD.compareMembers(List.of("int x; int x;"), actual)).isPresent();
    for (String none : List.of("// nothing", "} class Y { int a;", "int a; } class Y {", "int x")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> STANDARD.compareMembers(List.of(none), actual));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> STANDARD.compareMembers(List.of(), actual));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface X { int A = 1; void m(); class Y {} }      | public abstract void m(); public static final int A = 1; public static class Y {} | static void m();
          class X { public void m() {} }                       | public void m() {}     | void m() {}
          @interface X { int a() default 1; int b(); }         | int a() default 1;     | int a() default 2;
          enum X { A(1), B(2); X(int i) {} }                   | B(2)                   | B(1)
          enum X { A(1), B(2); X(int i) {} }                   | X(int i) {}            | X(long i) {}
          record X(int a) { X { f(); } static int b; }         | X { f(); }             | X(int a) { f(); }
          class Y { int b; } class X { int a; }                | int a;                 | int b;
          class X { static class In { int a; int b; } }        | static class In { int b; } | class In { int b; }
          class X { Object o = new Y() { int a; int b; }; }    | Object o = new Y() { int a; int b; }; | Object o = new Y() { int a; };
          """)
  void membersOfEachKindOfType(String actual, String present, String absent) {
    assertThat(STANDARD.compareMembers(List.of(present), Source.at("X.java", actual))).isEmpty();
    assertThat(STANDARD.compareMembers(List.of(present, absent), Source.at("X.java", actual)))
        .isPresent();
  }

  @Test
  void aSourceAsPartOfAnother() {
    Function<String, Optional<Difference>> part =
        code -> STANDARD.compareAsPart(Source.at("X.java", code), Source.of(BUILDER));
    assertThat(part.apply("package demo; class PointBuilder { int x; }")).isEmpty();
    for (String other :
        List.of(
            "class PointBuilder {}",
            "package demo; final class PointBuilder {}",
            "package demo; import a.B; class PointBuilder {}",
            "package demo; class Other {}",
            "package demo; class PointBuilder { long x; }")) {
      assertThat(part.apply(other)).as(other).isPresent();
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> part.apply("package demo;"))
        .withMessageContaining("declares no type");
  }

  @Test
  void otherTextIgnoresLineEndsAndNamesWhatCannotBeSeen() {
    assertThat(text("\uFEFFa\r\nb\r\n", "a\nb\n")).isEmpty();
    assertThat(text("a\nb\n", "a\nc\n"))
        .get()
        .asString()
        .contains("line 2: differs", "expected 2 | b", "actual   2 | c");
    assertThat(text("a\nb\n", "a\n")).get().asString().contains("missing");
    assertThat(text("a \n", "a\n")).get().asString().contains("only in trailing blanks");
    assertThat(text("a\tb", "a b")).get().asString().contains("only in blanks");
    assertThat(text("a", "a\n"))
        .get()
        .asString()
        .contains("unexpected blank line or final line end");
    assertThat(text("é", "e\u0301")).get().asString().contains("NFC or NFD");
    String many = "line\n".repeat(5_000);
    assertThat(text(many + "a\n" + many, many + "b\n" + many).orElseThrow().places())
        .containsExactly("line 5001");
    assertThat(STANDARD.compare(Source.at("a", new byte[] {(byte) 0xe9}), Source.at("a", "é")))
        .get()
        .asString()
        .contains("the expected file is not UTF-8 text");
    assertThat(
            STANDARD.compare(
                Source.at("a", new byte[] {0, 13}), Source.at("a", new byte[] {0, 10})))
        .get()
        .asString()
        .contains("byte 1", "0d", "0a");
  }

  @Test
  void aHugeFileAndALongChainAreCompared() {
    String huge =
        IntStream.range(0, 50_000)
            .mapToObj(i -> "  int m" + i + "(int a) { return a + " + i + "; }\n")
            .collect(joining("", "class X {\n", "}"));
    assertThat(compare(STANDARD, huge, huge.replace("\n", "\n\n"))).isEmpty();
    assertThat(
            compare(STANDARD, huge, huge.replace("+ 49998;", "+ 0;").replace("+ 7;", "+ 0;"))
                .orElseThrow()
                .places())
        .containsExactly("X > m7(int) > return", "X > m49998(int) > return");
    String chain = "class X { Object o = first()" + "\n.next(1)".repeat(30_000) + "; }";
    assertThat(compare(STANDARD.resolvingImports(), chain, chain.replace("\n", " "))).isEmpty();
    assertThat(compare(STANDARD, chain, chain.replace("first", "other")).orElseThrow().places())
        .containsExactly("X > o");
  }

  private static void differs(SourceComparison rules, String expected, String actual) {
    assertThat(compare(rules, expected, actual)).as(expected).isPresent();
    assertThat(compare(rules, actual, expected)).as(actual).isPresent();
  }

  private static Optional<Difference> text(String expected, String actual) {
    return STANDARD.compare(Source.at("a.txt", expected), Source.at("a.txt", actual));
  }

  private static Optional<Difference> compare(
      SourceComparison rules, String expected, String actual) {
    return rules.compare(Source.at("X.java", expected), Source.at("X.java", actual));
  }
}
