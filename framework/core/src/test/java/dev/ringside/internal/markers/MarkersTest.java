package dev.ringside.internal.markers;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ringside.TestCompiler;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.testing.Scripted;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("serial") // javac warns of serializable lambdas in a package named internal.
final class MarkersTest {
  /**
   * On each field called e, w or n, or ee, it reports errors, a warning or a note; on z, an error
   * without a position.
   */
  private static void report(Scripted.Turn turn) {
    for (Element field : ElementFilter.fieldsIn(turn.root().getEnclosedElements())) {
      String name = field.getSimpleName().toString();
      for (int i = 0; i < name.length(); i++) {
        String text = "café is " + (i == 0 ? "closed" : "open");
        switch (name.charAt(i)) {
          case 'e' -> turn.say(ERROR, text, field);
          case 'w' -> turn.say(WARNING, text, field);
          case 'n' -> turn.say(NOTE, text, field);
          case 'z' -> turn.say(ERROR, text);
          default -> {}
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int e; //~ error: is closed",
        "int w; //~warning:café   is \t ",
        "int w; //~ warning: cafe\u0301",
        "int n; //~ note: closed",
        "int n;",
        "int e; // ~ error: closed",
        "int e; // why //~ error: closed",
        "int ee; //~ error: café //~ error: closed",
        "int e;\n//~^ error: closed",
        "int ew;\n//~^ error: closed\n  //~^ warning: open\nint e2;\n//~^ error: closed",
        "int e; //~ error: closed\n//~^ [ecj] error: other",
        "int e; //~ [javac] error: closed",
        "int a; // see http://~user and file:///~user",
        "int e; // see http://~user//~error: closed",
        "int a; /*~~~ Fields ~~~*/",
        "int z; //~? error: closed",
        "String s = \"//~ error: no\"; char c = '\"'; /* //~ error: no */ // about ~5",
        "String s = \"\"\"\n \\\"\"\" //~ error: no\n\"\"\";"
      })
  void met(String members) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThat(catchThrowable(() -> check(members.replace("\n", lineEnd)))).isNull();
    }
  }

  static Stream<List<String>> unmet() {
    return Stream.of(
        List.of(
            "int a; //~ error: closed",
            "Missing: an error containing \"closed\" at X.java:2\n      int a; //~ error: closed"),
        List.of("int e;", "Unexpected: X.java:2: error: café is closed\n      int e;"),
        List.of("int w;", "Unexpected: X.java:2: warning"),
        List.of("int e; //~ error: open", "Missing: an error containing \"open\""),
        List.of("int e; //~ warning: closed", "Missing: a warning"),
        List.of("int a; //~ note: closed", "Missing: a note"),
        List.of("int e;\n//~ error: closed", "Missing: an error containing \"closed\" at X.java:3"),
        List.of("int e;\n\n//~^ error: closed", "at X.java:3"),
        List.of("int e;\nint n; //~ note: closed\n//~^ error: closed", "at X.java:3"),
        List.of("int ee; //~ error: café", "Unexpected: X.java:2: error: café is open"),
        List.of("int e; //~ error: café //~ error: café", "Missing"),
        List.of("int e; //~? error: closed", "without a position, marked at X.java:2"),
        List.of("int z; //~ error: closed", "Unexpected: error: café is closed"),
        List.of("int e; //~ [ecj] error: closed", "Unexpected"),
        List.of(
            "int a; //~ eror: closed",
            "Malformed marker at X.java:2\n      int a; //~ eror: closed"),
        List.of("int a; /*~ error: no */", "Malformed marker, in a block comment, at X.java:2"),
        List.of("/** ~^ [ecj] warning: no */ int a;", "Malformed marker, in a block comment"),
        List.of("int e; //~ error:  ", "Malformed marker"),
        List.of("int e; //~ error closed", "Malformed marker"),
        List.of("int a; //~^^ error: closed", "Malformed marker"));
  }

  @ParameterizedTest
  @MethodSource
  void unmet(List<String> membersAndFailure) {
    assertThatThrownBy(() -> check(membersAndFailure.get(0)))
        .hasMessageContaining(membersAndFailure.get(1));
  }

  @Test
  void thereIsNoLineAboveTheFirst() {
    Compilation result = TestCompiler.javac().compile(Source.of("class X {} //~^ error: a"));
    assertThatThrownBy(new CompilationExpectation(result)::matchesMarkers)
        .hasMessageContaining("no line above");
  }

  @Test
  void aMarkerSpeaksOfItsOwnFileOnly() {
    Compilation result =
        TestCompiler.javac()
            .compile(
                Source.of("class X { No n; }"), Source.of("class Y {} //~ error: cannot find"));
    assertThatThrownBy(new CompilationExpectation(result)::matchesMarkers)
        .hasMessageContainingAll("Missing", "Unexpected");
  }

  private static void check(String members) {
    Source source = Source.of("\uFEFFclass X {\n" + members + "\n}");
    new CompilationExpectation(
            TestCompiler.javac().withProcessors(p().first(MarkersTest::report)).compile(source))
        .matchesMarkers();
  }
}
