package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two spellings are equal only where they must mean one thing. */
final class MeaningTest {
  private static final SourceComparison STANDARD = SourceComparison.standard();

  /** In each source, {@code %s} stands for the member. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          package user; class X { Object user; %s }               | int m() { return hashCode(); }          | int m() { return user.hashCode(); }
          package user; class X extends Base { %s }               | int m() { return hashCode(); }          | int m() { return user.hashCode(); }
          package user; class X extends Base { %s }               | Object o = name;                        | Object o = user.name;
          package user; class X extends Base { %s }               | int i = name.length();                  | int i = user.name.length();
          package user; class X extends Base { %s }               | int i = NAME.length();                  | int i = user.NAME.length();
          package user; class X extends Base { %s }               | F f = NAME::length;                     | F f = user.NAME::length;
          package user; class X { %s }                            | int m(U user) { return Id.of(); }       | int m(U user) { return user.Id.of(); }
          package demo; class X { %s }                            | sub.Thing t;                            | demo.sub.Thing t;
          package demo; import demo.sub.Thing; class X { %s }     | Thing t;                                | sub.Thing t;
          import java.util.List; class X { int java; %s }         | Object o = List.of();                   | Object o = java.util.List.of();
          import java.util.List; class X { class java {} %s }     | List l;                                 | java.util.List l;
          class X { int java; %s }                                | int i = Math.abs(1);                    | int i = java.lang.Math.abs(1);
          import a.Make; class X extends Base { %s }              | Object o = Make();                      | Object o = a.Make();
          import a.Value; class X extends Base { %s }             | Object o = Value;                       | Object o = a.Value;
          class X extends Base { %s }                             | Object o = String();                    | Object o = java.lang.String();
          class X { %s }                                          | Shutdown s;                             | java.lang.Shutdown s;
          import static a.U.toString; class X { %s }              | Object o = toString();                  | Object o = a.U.toString();
          import static a.U.values; enum X { A; %s }              | Object o = values();                    | Object o = a.U.values();
          import static a.U.size; record X(int size) { %s }       | int m() { return size(); }              | int m() { return a.U.size(); }
          import static a.U.f; class X extends Base { %s }        | int i = f();                            | int i = a.U.f();
          import static a.U.f; import static b.V.*; class X { %s } | int i = f(1);                          | int i = a.U.f(1);
          import static a.U.run; class X { %s }                   | Object o = new Thread() {{ run(); }};   | Object o = new Thread() {{ a.U.run(); }};
          import static a.C.RED; class X { %s }                   | { switch (c) { case RED: } }            | { switch (c) { case a.C.RED: } }
          import a.Inner; class X { %s }                          | Object o = y.new Inner(), p = (Inner) o; | Object o = y.new Inner(), p = (a.Inner) o;
          import a.Entry; class X extends java.util.HashMap { %s } | Entry e;                               | a.Entry e;
          package p; class X extends Thread { %s }                | State s;                                | p.State s;
          package p; class X { class A { class B {} } %s }        | B b;                                    | X.A.B b;
          package p; class X { class B {} %s }                    | B b;                                    | p.B b;
          package p; class X { class B {} %s }                    | <B> void m(B b) {}                      | <B> void m(X.B b) {}
          package p; class X { class B {} %s }                    | void m() { class B {} B b; }            | void m() { class B {} X.B b; }
          package p; class X { class B {} %s }                    | class A { class B {} B b; }             | class A { class B {} X.B b; }
          package p; class X { class B {} Y B; %s }               | int i = B.f();                          | int i = X.B.f();
          package p; class X { class B {} Y X; %s }               | int i = B.f();                          | int i = X.B.f();
          package p; class X { class State {} %s }                | Object o = new Thread() { State s; };   | Object o = new Thread() { X.State s; };
          import a.X; class X { %s }                              | X x;                                    | a.X x;
          interface X { %s }                                      | abstract default void m() {}            | default void m() {}
          interface X { %s }                                      | abstract static void m() {}             | static void m() {}
          interface X { %s }                                      | public private void m() {}              | private void m() {}
          """)
  void theseMembersDiffer(String source, String one, String other) {
    for (List<String> pair : List.of(List.of(one, other), List.of(other, one))) {
      Source actual = x(source.replace("%s", pair.get(0)));
      assertThat(STANDARD.compareMembers(pair.subList(0, 1), actual)).isEmpty();
      assertThat(STANDARD.compareMembers(pair.subList(1, 2), actual)).isPresent();
      assertThat(STANDARD.resolvingImports().compare(x(source.replace("%s", pair.get(1))), actual))
          .isPresent();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          package demo; import java.util.List; class X extends Base { %s } | List<Point> l = List.of(Point.of()); | java.util.List<demo.Point> l = java.util.List.of(demo.Point.of());
          package user; class X { %s }                            | User m(User user) { f(User.class); }    | user.User m(user.User user) { f(user.User.class); }
          package user; class X { void n(int user) {} %s }        | Object o = User.of();                   | Object o = user.User.of();
          package demo; class X { %s }                            | F f = Point::of, g = String::new;       | F f = demo.Point::of, g = java.lang.String::new;
          package demo; class X { %s }                            | @Note <T extends A> void m() throws E {} | @demo.Note <T extends demo.A> void m() throws demo.E {}
          package demo; class X { %s }                            | Object o = (A) new B[] {new C()};       | Object o = (demo.A) new demo.B[] {new demo.C()};
          import static a.U.f; class X implements Runnable { %s } | int i = f();                            | int i = a.U.f();
          import java.util.Map.Entry; class X extends java.util.HashMap { %s } | Entry e;                   | java.util.Map.Entry e;
          package p; class X { static class B {} %s }             | B b() { return new B(); }               | p.X.B b() { return new X.B(); }
          package p; import a.*; class X { enum B { C } %s }      | Object o = B.C;                         | Object o = p.X.B.C;
          package p; class X { class B {} %s }                    | class A { B b; A a; }                   | class A { X.B b; p.X.A a; }
          package p; class X extends Thread { class State {} %s } | State s;                                | X.State s;
          import a.Node; class X extends java.util.HashMap { %s } | Node n;                                 | a.Node n;
          interface X { %s }                                      | default void m() {} static void n() {}  | public default void m() {} public static void n() {}
          """)
  void theseMembersAreTheSame(String source, String one, String other) {
    assertThat(STANDARD.compareMembers(List.of(one), x(source.replace("%s", other)))).isEmpty();
    assertThat(STANDARD.compareMembers(List.of(other), x(source.replace("%s", one)))).isEmpty();
  }

  @Test
  void theDifferenceShowsBothSpellings() {
    Source actual = x("package user; class X { Object user; int id() { return hashCode(); } }");
    assertThat(STANDARD.compareMembers(List.of("int id() { return user.hashCode(); }"), actual))
        .get()
        .asString()
        .contains("X > id() > return: differs", "user.hashCode()");
  }

  @Test
  void aPartIsReadWithWhatItLeavesOut() {
    SourceComparison rules = STANDARD.resolvingImports();
    Source part = x("package p; class X { p.Item i; }");
    assertThat(rules.compareAsPart(part, x("package p; class X { Item i; }"))).isEmpty();
    assertThat(rules.compareAsPart(part, x("package p; class X { Item i; class Item {} }")))
        .isPresent();
    assertThat(rules.compareAsPart(part, x("package p; import a.*; class X { Item i; }")))
        .isPresent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules.compareAsPart(x("package p;;"), part))
        .withMessageContaining("declares no type");
  }

  @Test
  void anArgumentWithoutANameIsTheValueOnlyIfItIsAlone() {
    Source named = x("@N(value = 3, s = \"x\") class X {}");
    assertThat(STANDARD.compare(named, x("@N(3, s = \"x\") class X {}")))
        .get()
        .asString()
        .contains("X > @N: ");
  }

  @Test
  void anImportAfterAStraySemicolonCounts() {
    assumeTrue(Runtime.version().feature() < 21, "Later parsers refuse it");
    Source actual = x("import a.A;; import b.List; class X { List l; }");
    assertThat(STANDARD.compare(x("import a.A; class X { List l; }"), actual))
        .get()
        .asString()
        .contains("import b.List: unexpected");
    assertThat(STANDARD.compareMembers(List.of("b.List l;"), actual)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.N | import a.*; class X { @interface N {} @N int i; }     | import a.*; class X { @interface N {} int i; }
          a.N | package p; import a.*; @N class X {} @interface N {}  | package p; import a.*; class X {} @interface N {}
          N   | @All({@N(1)}) class X {}                              | @All({}) class X {}
          N   | import a.N; class X { N n; }                          | import b.N; class X { N n; }
          N   | import static a.U.N; class X { int i = N; }           | import static b.U.N; class X { int i = N; }
          """)
  void onlyTheAnnotationIsIgnored(String ignored, String one, String other) {
    assertThat(STANDARD.ignoringAnnotations(ignored).compare(x(one), x(other))).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a = 1;             | int b = this.a;        | /**/
          int a = n++;           | int b = n++;           | int n;
          int a = next();        | int b = next();        | int n; int next() { return n += 1; }
          int a = in.read();     | int b = in.read();     | In in;
          int a = inherited();   | int b = inherited();   | /**/
          static X a = new X();  | static int b = f.g();  | X() { use(b); }
          static { A.first(); }  | static { A.second(); } | /**/
          int a = 1;             | { a = 2; }             | /**/
          """)
  void initialisersThatDependOnEachOtherKeepTheirOrder(String one, String other, String rest) {
    assertThat(inAnyOrder(rest + one + other, one + rest + other)).isEmpty();
    assertThat(inAnyOrder(rest + one + other, rest + other + one))
        .get()
        .asString()
        .containsPattern("is initialised in another order|: differs");
  }

  @Test
  void otherInitialisersMayMove() {
    String shared = "static final Kind K = Kind.of();";
    String a = "Object a = java.util.Map.entry(K, 1);";
    String b = "Object b = java.util.List.of(java.util.Map.entry(K, 2));";
    assertThat(inAnyOrder(shared + a + b, b + a + shared)).isEmpty();
    assertThat(
            STANDARD
                .ignoringMemberOrder()
                .compareMembers(List.of("int b = a;"), x("class X { int a = 1; int b = a; }")))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"X.java", "x.txt"})
  void noTextStandsForAMatchButAMatch(String path) {
    Source expected = Source.at(path, "class X { String s = \"2027\"; }");
    Source actual = Source.at(path, "class X { String s = \"_masked_\"; }");
    assertThat(STANDARD.masking("\\d{4}").compare(expected, actual)).isPresent();
  }

  @Test
  void aMaskInACommentHidesNoCode() {
    String block = "class X { /* Made on Monday */\n int a = 1; /* End */ }";
    assertThat(STANDARD.masking("on .*").compare(x(block), x(block.replace('1', '2')))).isPresent();
    String line = "class X { // Made on Monday\n int a = 1;\n }";
    assertThat(STANDARD.masking("on \\w+\\s").compare(x(line), x(line.replace('1', '2'))))
        .isPresent();
    String region = "class X { // BEGIN\n int a = 1;\n // END\n }";
    assertThat(STANDARD.masking("(?s)BEGIN.*END").compare(x(region), x(region.replace('1', '2'))))
        .isEmpty();
  }

  @Test
  void aMaskDoesNotMendASourceThatDoesNotParse() {
    Source tooLarge = x("class X { int built = 20270102120000; }");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> STANDARD.masking("\\d+").compare(x("class X { int built = 1; }"), tooLarge))
        .withMessageContaining("The actual source X.java does not parse");
  }

  @ParameterizedTest
  @ValueSource(strings = {"X.java", "META-INF/services/a.B"})
  void onlyTheExpectedFileMayHaveAByteOrderMarkOfItsOwn(String path) {
    Source plain = Source.at(path, "class X {}\n");
    Source marked = Source.at(path, "\uFEFFclass X {}\n");
    assertThat(STANDARD.compare(plain, marked))
        .get()
        .asString()
        .contains("the actual file starts with a byte-order mark");
    assertThat(STANDARD.compare(marked, plain)).isEmpty();
    assertThat(STANDARD.compare(Source.at(path, "\uFEFFclass X {}\r\n"), marked)).isEmpty();
  }

  @Test
  void aMovedStatementIsNamed() {
    String method = "class X { void toJson() {\n%s\n%s\nend();\n} }";
    String a = "out.name(\"a\");";
    String b = "out.name(\"b\");";
    assertThat(STANDARD.compare(x(method.formatted(a, b)), x(method.formatted(b, a))))
        .get()
        .asString()
        .startsWith("X > toJson(): `out.name(\"b\");` is in another place");
    assertThat(STANDARD.compare(x(method.formatted(a, b)), x(method.formatted(a, ""))))
        .get()
        .asString()
        .startsWith("X > toJson(): missing statement");
  }

  private static Optional<Difference> inAnyOrder(String expected, String actual) {
    return STANDARD
        .ignoringMemberOrder()
        .compare(x("class X {" + expected + "}"), x("class X {" + actual + "}"));
  }

  private static Source x(String code) {
    return Source.at("X.java", code);
  }
}
