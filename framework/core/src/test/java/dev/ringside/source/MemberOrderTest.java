package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Members may change places only where their order has no meaning. */
final class MemberOrderTest {
  private static final SourceComparison STANDARD = SourceComparison.standard();
  private static final String ANOTHER_ORDER = "is initialised in another order";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static X i = new X();               | static int[] N = {1};        | int n = N.length;
          static X i = new X();               | static int[] N = {1};        | int n; { n = N.length; }
          static X i = new X() {};            | static int[] N = {1};        | int n = N.length;
          static Object i = new In<>();       | static int[] N = {1};        | static class In<T> { int n = N.length; }
          static Object i = new Sub();        | static int[] N = {1};        | static class Sub extends X {} int n = N.length;
          static E e = E.A;                   | static int[] N = {1};        | enum E { A; int n = N.length; }
          static E e = E.A;                   | static int[] N = {1};        | enum E { A(N.length); E(int n) {} }
          static int a = In.SIZE;             | static int[] N = {1};        | interface In { int SIZE = N.length; }
          static int a = In.size();           | static int[] N = {1};        | static class In { static int size() { return N.length; } }
          static int a = S.get();             | static int[] N = {1};        | static Supplier<Integer> S = () -> X.N.length;
          static int a = S.get();             | static int[] N = {1};        | static Supplier<Integer> S = X::size; static int size() { return N.length; }
          static int a = Other.use(I);        | static int[] N = {1};        | static X I = new X(); int size() { return N.length; }
          Helper h = new Helper(this);        | int n = 1;                   | /**/
          static int a = C.next();            | static int b = C.next();     | static class C { static int n; static int next() { return n++; } }
          static int a = Other.next();        | static int b = Other.next(); | /**/
          static int a = Other.next();        | static int b = Other.count;  | /**/
          static int a = Other.count++;       | static int b = Other.count;  | /**/
          Ticket a = new Ticket();            | Ticket b = new Ticket();     | /**/
          Object a = Registry.of(1);          | Object b = Registry.of(2);   | /**/
          long a = System.nanoTime();         | long b = System.nanoTime();  | /**/
          boolean a = Collections.addAll(l);  | Object b = List.copyOf(l);   | List<String> l = new ArrayList<>();
          boolean a = l.add("");              | String b = "" + l;           | List<String> l = new ArrayList<>();
          int a = alias[0]++;                 | int b = all[0];              | int[] all = {1}; int[] alias = all;
          """)
  void theseKeepTheirOrder(String one, String other, String rest) {
    Source actual = x(rest + one + other);
    Source swapped = x(rest + other + one);
    assertThat(STANDARD.ignoringMemberOrder().compare(swapped, actual))
        .get()
        .asString()
        .contains(ANOTHER_ORDER);
    assertThat(STANDARD.compareAsPart(x(other + one), actual))
        .get()
        .asString()
        .contains(ANOTHER_ORDER);
    assertThat(members(actual, other + one)).get().asString().contains(ANOTHER_ORDER);
    assertThat(members(actual, one + other)).isEmpty();
    assertThat(members(actual, other, one)).isEmpty();
  }

  @Test
  void ordinaryGeneratedFieldsMayMove() {
    List<String> members =
        List.of(
            "static final Log LOG = Logs.of(X.class);",
            "static final String NAME = \"x\";",
            "static final String LONGER = NAME + Names.SUFFIX;",
            "static final int MOST = Integer.MAX_VALUE - 1;",
            "static final List<String> NAMES = List.of(NAME, \"b\");",
            "static final Set<Color> COLORS = java.util.Set.of(demo.Color.RED);",
            "static final Map<String, Supplier<?>> MAKERS = Map.of(\"a\", A::new, \"b\", () -> B.make());",
            "static final Object PATTERN = java.util.regex.Pattern.compile(\"a\");",
            "static final X ONE = new X(1);",
            "static final X TWO = new X(2);",
            "static final E FIRST = E.A;",
            "static final E SECOND = E.B;",
            "enum E { A, B }",
            "final int n;",
            "final List<String> list = new ArrayList<>();",
            "final Map<String, String> map = new HashMap<>(16);",
            "X(int n) { this.n = n; }");
    Source actual = x(String.join("\n", members));
    String reversed = String.join("\n", Lists.reverse(members));
    assertThat(STANDARD.ignoringMemberOrder().compare(x(reversed), actual)).isEmpty();
    assertThat(members(actual, reversed)).isEmpty();
  }

  @Test
  void theFieldsOfAnInterfaceAreStatic() {
    String type = "interface X { %s class In { int n = N.length; } }";
    assertThat(
            STANDARD
                .ignoringMemberOrder()
                .compare(
                    Source.of(type.formatted("int[] N = {1}; In I = new In();")),
                    Source.of(type.formatted("In I = new In(); int[] N = {1};"))))
        .get()
        .asString()
        .contains("X > I: " + ANOTHER_ORDER);
  }

  @Test
  void aPartKeepsTheOrderOfEnumConstants() {
    Source actual = Source.of("enum X { B, C, A; enum In { Q, P } }");
    for (SourceComparison rules : List.of(STANDARD, STANDARD.ignoringMemberOrder())) {
      assertThat(rules.compareAsPart(Source.of("enum X { B, A }"), actual)).isEmpty();
      assertThat(rules.compareAsPart(Source.of("enum X { A, B }"), actual))
          .get()
          .asString()
          .startsWith("X > A: is in another place among the enum's constants");
      assertThat(rules.compareMembers(List.of("enum In { P, Q }"), actual))
          .get()
          .asString()
          .startsWith("X > In > P: is in another place among the enum's constants");
    }
  }

  @Test
  void aPartKeepsTheOrderOfBlocks() {
    String one = "static { x = 1; }";
    String two = "static { x = 2; }";
    for (SourceComparison rules : List.of(STANDARD, STANDARD.ignoringMemberOrder())) {
      assertThat(rules.compareMembers(List.of(one + two), x(two + one)))
          .get()
          .asString()
          .startsWith("X > static initializer: " + ANOTHER_ORDER);
      assertThat(rules.compareMembers(List.of(two + one), x(two + one))).isEmpty();
      assertThat(rules.compareMembers(List.of(one + two), x(two + one + two))).isEmpty();
    }
  }

  private static Optional<Difference> members(Source actual, String... texts) {
    return STANDARD.compareMembers(List.of(texts), actual);
  }

  private static Source x(String members) {
    return Source.at("X.java", "import java.util.*; class X {" + members + "}");
  }

  @Test
  @EnabledForJreRange(minVersion = 21)
  void aRecordPatternCallsTheAccessors() {
    String start =
        "class A { static int n; record R(int x) { public int x() { return ++n; } } static Object r; ";
    String matches = "static boolean b = r instanceof R(int x); ";
    String reads = "static int c = n; ";
    assertThat(
            SourceComparison.standard()
                .ignoringMemberOrder()
                .compare(
                    Source.of(start + matches + reads + "}"),
                    Source.of(start + reads + matches + "}"))
                .orElseThrow()
                .description())
        .contains("is initialised in another order");
  }
}
