package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Scripted.Script;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A processor that reports for ever is stopped. */
final class MessageLimitTest {
  private static final Source X = Source.of("class X {}");

  @ParameterizedTest
  @CsvSource({
    "JAVAC, false, false",
    "JAVAC, false, true",
    "JAVAC, true, false",
    "ECJ, false, false",
    "ECJ, true, true"
  })
  void anEndlessLoopMeetsTheLimit(Compilers compilers, boolean wrapped, boolean onAnElement) {
    assertMeetsTheLimit(stoppable(compilers, wrapped), endless(onAnElement));
    assertThat(Thread.interrupted()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"JAVAC, false", "JAVAC, true", "ECJ, false", "ECJ, true"})
  void anInterruptEndsTheLoop(Compilers compilers, boolean wrapped) {
    TestCompiler compiler =
        stoppable(compilers, wrapped)
            .withOutputLimit(Long.MAX_VALUE)
            .withProcessors(
                p().first(t -> Thread.currentThread().interrupt()).first(endless(false)));
    try {
      assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> compiler.compile(X));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLoopThatEndsIsHeldToTheLimitToo(Compilers compilers) {
    assertMeetsTheLimit(compilers.get(), times(100_001, "x"));
  }

  @Test
  void aLongMessageCountsAsSeveral() {
    assertMeetsTheLimit(
        TestCompiler.javac().withWrappedEnvironment(), times(5_001, "x".repeat(20_000)));
  }

  @Test
  void theOutputLimitRaisesIt() {
    TestCompiler compiler = TestCompiler.javac().withOutputLimit(1L << 30);
    assertThat(compiler.withProcessors(p().first(times(100_001, "x"))).compile(X).messages())
        .hasSize(100_001);
  }

  private static void assertMeetsTheLimit(TestCompiler compiler, Script script) {
    assertThatExceptionOfType(LimitExceededException.class)
        .isThrownBy(() -> compiler.withProcessors(p(), q().first(script)).compile(X))
        .withMessageStartingWith(
            "The messages passed the limit of 100000 while Q was reporting in round 1.")
        .satisfies(limit -> assertThat(limit.partialResult().messages()).hasSizeBetween(1, 100));
  }

  private static TestCompiler stoppable(Compilers compilers, boolean wrapped) {
    assumeTrue(wrapped || Runtime.version().feature() < 20, "This JDK cannot stop a thread");
    return wrapped ? compilers.get().withWrappedEnvironment() : compilers.get();
  }

  private static Script endless(boolean onAnElement) {
    return turn -> {
      while (true) {
        turn.say(WARNING, "again", onAnElement ? turn.root() : null);
      }
    };
  }

  private static Script times(int count, String text) {
    return turn -> {
      for (int i = 0; i < count; i++) {
        turn.say(NOTE, text);
      }
    };
  }
}
