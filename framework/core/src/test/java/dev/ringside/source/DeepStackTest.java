package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ringside.internal.syntax.Nesting;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Only sources that are nested very deeply get a thread with a deep stack. */
final class DeepStackTest {
  private static final SourceComparison RULES =
      SourceComparison.standard().resolvingImports().ignoringMemberOrder();

  /** A statement in which the text before and after the core is repeated. */
  enum Shape {
    CALL_CHAIN("o = ", "", "f(1)", ".next()", ";"),
    SUM("o = ", "", "1", " + a", ";"),
    PARENTHESES("o = ", "(", "1", ")", ";"),
    ARGUMENTS("o = ", "f(a, ", "1", ")", ";"),
    LAMBDAS("o = ", "f(() -> { return ", "1", "; })", ";"),
    ANONYMOUS_CLASSES("o = ", "new A() { Object f = ", "1", "; }", ";"),
    CALLS_ON_ANONYMOUS_CLASSES("o = ", "", "1", " + new A() {}.a", ";"),
    CONDITIONALS("o = ", "a ? b : ", "1", "", ";"),
    ELSE_IF("", "if (a) f(); else ", "f(1);", "", ""),
    ELSE_IF_WITH_BLOCKS("", "if (a) { f(); } else ", "f(1);", "", ""),
    BLOCKS("", "{", "f(1);", "}", ""),
    DO_LOOPS("", "do ", "f(1);", "while (a);", ""),
    TYPE_ARGUMENTS("", "Map<A, ", "B1", ">", " map;");

    private final String start;
    private final String before;
    private final String core;
    private final String after;
    private final String end;

    Shape(String start, String before, String core, String after, String end) {
      this.start = start;
      this.before = before;
      this.core = core;
      this.after = after;
      this.end = end;
    }

    String nested(int times) {
      String statement = start + before.repeat(times) + core + after.repeat(times) + end;
      return "class X { void m() { " + statement + " } }";
    }
  }

  @Test
  void aLargeButOrdinarySourceStartsNoThread() {
    String members =
        """
        @Override public Map<A, List<B>> m() { return a.b().c(d, "((((" + e); }
        void n() { if (a < b) { f(); } else { g(); } }
        int field = 1;
        """;
    String table = "int[] table = {" + "-1, ".repeat(1_000) + "};";
    String source = "class X { " + members.repeat(300) + table + " }";
    assertThat(threadsMadeBy(() -> differs(source))).isZero();
    assertThat(
            threadsMadeBy(() ->
                assertThat(RULES.compareMembers(List.of("int field = 1;"), Source.of(source)))
                    .isEmpty()))
        .isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aVeryDeepSourceGetsOneThread(Shape shape) {
    assertThat(threadsMadeBy(() -> differs(shape.nested(1_000)))).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void theDeepestSourceThatGetsNoThreadFitsHalfTheUsualStack(Shape shape) throws Exception {
    int times = 1;
    while (Nesting.depthOf(shape.nested(times + 1)) <= DeepStack.MOST_LEVELS_ON_THE_CALLERS_STACK) {
      times++;
    }
    String deepest = shape.nested(times);
    FutureTask<Integer> threads = new FutureTask<>(() -> threadsMadeBy(() -> differs(deepest)));
    new Thread(null, threads, "small stack", 512 << 10).start();
    assertThat(threads.get()).isZero();
  }

  @Test
  void aDeepSourceThatDoesNotParseIsNamed() {
    String unclosed = "class X { int i = " + "(".repeat(5_000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> differs(unclosed + "1"))
        .withMessageContaining("The expected source X.java does not parse at line 1");
  }

  private static void differs(String source) {
    assertThat(RULES.compare(Source.of(source), Source.of(source.replace('1', '2')))).isPresent();
  }

  /** Each new thread asks its parent for the values that it inherits, which lets us count them. */
  private static int threadsMadeBy(Runnable work) {
    AtomicInteger made = new AtomicInteger();
    InheritableThreadLocal<String> inherited =
        new InheritableThreadLocal<>() {
          @Override
          protected String childValue(String value) {
            made.incrementAndGet();
            return value;
          }
        };
    inherited.set("");
    try {
      work.run();
    } finally {
      inherited.remove();
    }
    return made.get();
  }
}
