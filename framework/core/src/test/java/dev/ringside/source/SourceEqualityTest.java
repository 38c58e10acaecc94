package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each line of the tables is a pair, with {@code <=>} or {@code <!>} between its sides. */
final class SourceEqualityTest {
  private static final String FILES =
      """
      class X{int a;} <=> class  X { /* note */ int a ; } // end
      import a.B; import a.C; class X {} <=> import a.C; import a.B; import a.B; class X {}
      class X {}; <=> class X {}
      class X { ; int a;; } <=> class X { int a; }
      enum X { A, B, } <=> enum X { A(), B; }
      /** One. */ class X {} <=> /** Two. */ class X {}
      class \\u0058 {} <=> class X {}
      import static a.B.*; class X {} <!> import a.B.*; class X {}
      import a.B; class X {} <!> class X {}
      package a; class X {} <!> package b; class X {}
      package a; class X {} <!> class X {}
      @A package a; <!> package a;
      record X(int a) { X { f(); } } <!> record X(int a) { X(int a) { f(); } }
      record X() { X { f(); } } <!> record X() { X() { f(); } }
      record X(int a) { @A(1) X { f(); } } <!> record X(int a) { @A(1) X(int a) { f(); } }
      record X(int... a) {} <!> record X(int[] a) {}
      record X(int a, int b) {} <!> record X(int b, int a) {}
      record X() {} <!> class X {}
      interface X {} <!> @interface X {}
      class X extends Y {} <!> class X implements Y {}
      sealed class X implements Y {} <!> sealed class X permits Y {}
      sealed class X {} <!> non-sealed class X {}
      class X<T extends A & B> {} <!> class X<T extends B & A> {}
      class X<@A T> {} <!> class X<T> {}
      class X {} class Y {} <!> class Y {} class X {}
      enum X { A } <!> enum X { ; public static final X A = new X(); }
      enum X { A } <!> enum X { A {} }
      enum X { A, B } <!> enum X { B, A }
      @interface X { int a() default 1; } <!> @interface X { int a(); }
      interface X { default void m() {} } <!> interface X { static void m() {} }
      module m { requires transitive a; } <!> module m { requires a; }
      module m { requires static a; } <!> module m { requires a; }
      open module m {} <!> module m {}
      module m { exports a to b; } <!> module m { exports a; }
      module m { exports a; } <!> module m { opens a; }
      module m { provides a.A with b.B; } <!> module m { provides a.A with b.C; }
      """;

  private static final String MEMBERS =
      """
      public static int a; <=> static public int a;
      @A public int a; <=> public @A int a;
      int a = 16; <=> int a = 0x1_0;
      int a = -16; long b = -1L; <=> int a = - 0x10; long b = -0b1l;
      double a = 1.0; char c = 'A'; <=> double a = 1e0d; char c = '\\101';
      String a = "a" + "b"; <=> String a = "ab";
      int a[]; <=> int[] a;
      int a, b; <=> int a; int b;
      int[] a = {1, 2,}; <=> int[] a = {1, 2};
      @A(1) int a; <=> @A(value = 1) int a;
      @A(x = 1, y = 2) @B() int a; <=> @A(y = 2, x = 1) @B int a;
      void m(int /* ... */ [] a, @A("...") int[] b) {} <=> void m(int[] a, @A("...") int b[]) {}
      void m(int\\u002e.. a) {} <=> void m(int... a) {}
      static { f(); } <!> { f(); }
      void m(int... a) {} <!> void m(int[] a) {}
      void m(int[]... a) {} <!> void m(int[][] a) {}
      void m(int @A ... a) {} <!> void m(int @A [] a) {}
      X(List<T>... a) {} <!> X(List<T>[] a) {}
      void m(X this) {} <!> void m() {}
      void m(final int a) {} <!> void m(int a) {}
      void m() throws A {} <!> void m() {}
      void m() {} <!> void m();
      void X() {} <!> X() {}
      Object a = 1; <!> Object a = 1L;
      Object a = 1f; <!> Object a = 1d;
      Object a = 0.0; <!> Object a = -0.0;
      Object a = 'a'; <!> Object a = "a";
      Object a = 'a'; <!> Object a = 97;
      Object a = null; <!> Object a = "null";
      Object a = true; <!> Object a = false;
      String a = "Aa"; <!> String a = "BB";
      String a = "a b"; <!> String a = "a  b";
      int a = f(); int b = g(); <!> int b = g(); int a = f();
      int a = (1 + b) * 2; <!> int a = 1 + b * 2;
      List<? extends A> a; <!> List<? super A> a;
      List<@A B> a; <!> List<B> a;
      int @A [] [] a; <!> int [] @A [] a;
      int @A [] a @B []; <!> int @A [] @B [] a;
      @A(1, y = 2) int a; <!> @A(value = 1, y = 2) int a;
      @A(x = 1, x = 1) int a; <!> @A(x = 1) int a;
      String a = 1 + 2 + "a"; <!> String a = "12a";
      String a = "a" + "b".trim(); <!> String a = "ab".trim();
      Object a = b == "a" + "b"; <!> Object a = b == "a" + "" + c;
      Object a = b * "a" + "b"; <!> Object a = b * "ab";
      Object a = b - "a" + "b"; <!> Object a = b - "ab";
      Object a = "a" + "b" - c; <!> Object a = "ab" + c;
      @A @B int a; <!> @B @A int a;
      @A(x = 1) int a; <!> @A(y = 1) int a;
      @A(x = 1, y = 2) int a; <!> @A(x = 2, y = 1) int a;
      """;

  private static final String STATEMENTS =
      """
      f((a) -> 1); <=> f(a -> 1);
      try (A a = f();) {} <=> try (A a = f()) {}
      f((var a) -> 1); <!> f(a -> 1);
      f((var a, var b) -> 1); <!> f((a, b) -> 1);
      f((int... a) -> 1); <!> f((int[] a) -> 1);
      f(a -> g()); <!> f(a -> { g(); });
      for (f();;) ; <!> for (;;f()) ;
      for (var a : b) ; <!> for (A a : b) ;
      switch (a) { case 1 -> { f(); } } <!> switch (a) { case 1: { f(); } }
      switch (a) { case 1, 2: f(); } <!> switch (a) { case 1: f(); }
      switch (a) { case 1: f(); } <!> switch (a) { default: f(); }
      switch (a) { case A b -> f(); } <!> switch (a) { case B b -> f(); }
      a = switch (b) { default -> 1; }; <!> a = switch (b) { default -> { yield 1; } };
      f(a::b); <!> f(a::c);
      f(A::new); <!> f(A::<B>new);
      f().a(); <!> f().b();
      a.<B>f(); <!> a.f();
      a: b: for (;;) break a; <!> a: b: for (;;) break b;
      a: for (;;) continue a; <!> a: for (;;) continue;
      a++; <!> ++a;
      a = b + +c; <!> a = b++ + c;
      a = b - -c - d; <!> a = b - - -c - d;
      a = b+ ++c; <!> a = b++ +c;
      a = b- --c; <!> a = b-- -c;
      /* \\u002a/ f(); /* */ <!> /* */
      a += 1; <!> a -= 1;
      a = b >> 1; <!> a = b >>> 1;
      new A(); <!> new A() {};
      new A<>(); <!> new A();
      a.new B(); <!> new B();
      a = new int[1][]; <!> a = new int[1];
      a = new int[] {1}; <!> a = new int[1];
      a = new int @A [1]; <!> a = new int[1];
      f(a instanceof A b); <!> f(a instanceof A);
      f(a instanceof final A b); <!> f(a instanceof A b);
      if (a) if (b) f(); else g(); <!> if (a) { if (b) f(); } else g();
      if (a); f(); <!> if (a) f();
      try {} catch (A | B e) {} <!> try {} catch (A e) {}
      try {} catch (A e) {} finally {} <!> try {} catch (A e) {}
      assert a : b; <!> assert a;
      while (a) f(); <!> do f(); while (a);
      f(); f(); g(); <!> f(); g(); g();
      f(a, b); <!> f(b, a);
      """;

  private static final String FILES_OF_25 =
      """
      import module java.sql; class X {} <!> import java.sql; class X {}
      void main() {} <!> final class X { void main() {} }
      void main() { f(); } <=> void main(){f();}
      class X { int a = switch (b) { case A c when d -> 1; }; } <!> class X { int a = switch (b) { case A c -> 1; }; }
      class X { Object a = b instanceof A(B c); } <!> class X { Object a = b instanceof A(var c); }
      class X { Object a = b instanceof A(_); } <!> class X { Object a = b instanceof A(B _); }
      class X { int a = switch (b) { case null, default -> 1; }; } <!> class X { int a = switch (b) { default -> 1; }; }
      class X { F a = (var _) -> 1; } <!> class X { F a = _ -> 1; }
      """;

  static Stream<String> pairs() {
    return Stream.of(
            FILES.lines(),
            MEMBERS.lines().map(pair -> around("class X { ", pair, " }")),
            STATEMENTS.lines().map(pair -> around("class X { void m() { ", pair, " } }")))
        .flatMap(lines -> lines);
  }

  static Stream<String> pairsOf25() {
    return FILES_OF_25.lines();
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void getsItsVerdict(String pair) {
    String[] sides = pair.split(" <[=!]> ", 2);
    boolean same = pair.contains(" <=> ");
    assertThat(compare(sides[0], sides[1]).isEmpty()).isEqualTo(same);
    assertThat(compare(sides[1], sides[0]).isEmpty()).isEqualTo(same);
    assertThat(compare(sides[0], sides[0])).isEmpty();
    // A Unicode escape keeps the comparison from settling it by tokens alone.
    assertThat(compare(sides[0] + "\n// \\u0020", sides[1]).isEmpty()).isEqualTo(same);
  }

  @ParameterizedTest
  @MethodSource("pairsOf25")
  void newerSyntaxGetsItsVerdict(String pair) {
    assumeTrue(Runtime.version().feature() >= 25);
    getsItsVerdict(pair);
  }

  private static String around(String before, String pair, String after) {
    return before + pair.replaceFirst(" <[=!]> ", after + "$0" + before) + after;
  }

  private static Optional<Difference> compare(String expected, String actual) {
    return SourceComparison.standard()
        .compare(Source.at("X.java", expected), Source.at("X.java", actual));
  }
}
