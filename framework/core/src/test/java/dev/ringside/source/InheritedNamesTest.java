package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The compiled fixture tells which names a generated class inherits. */
final class InheritedNamesTest {
  private static final SourceComparison RULES =
      SourceComparison.standard()
          .withSupertypesFrom(
              TestCompiler.javac()
                  .compile(
                      Source.of(
                          """
                          package demo;
                          class Outer { static class Base implements Face { Object a; int f() { return 0; } } }
                          interface Face { class Builder {} }
                          class Override {}
                          """))
                  .classLoader());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import b.Builder;      | Builder b;             | b.Builder b;                     | false
          /**/                   | Builder b;             | demo.Builder b;                  | false
          import a.Ids;          | int i = Ids.next();    | int i = a.Ids.next();            | false
          import static b.U.f;   | int i = f();           | int i = b.U.f();                 | false
          /**/                   | @Override void m() {}  | @java.lang.Override void m() {}  | false
          import static b.U.g;   | int i = g();           | int i = b.U.g();                 | true
          import java.util.List; | List<String> l;        | java.util.List<String> l;        | true
          """)
  void aSimpleNameMayMeanAnInheritedMemberOrANeighbour(
      String imports, String written, String expected, boolean isTheSame) {
    Source generated =
        Source.of("package demo; " + imports + " class G extends Outer.Base { " + written + " }");
    assertThat(RULES.compareMembers(List.of(expected), generated).isEmpty()).isEqualTo(isTheSame);
  }
}
