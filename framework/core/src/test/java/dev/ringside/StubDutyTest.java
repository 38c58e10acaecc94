package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.Diagnostic.Kind.ERROR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ringside.result.Compilation;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A stub does what it was told, or the test fails. */
final class StubDutyTest {
  private static final Source X = Source.of("@Deprecated class X {}");
  private static final Source G = Source.of("class G {}");
  private static final TestCompiler JAVAC = TestCompiler.javac();

  @Test
  void aStarvedStubFailsTheTest() {
    TestCompiler greedy = JAVAC.withProcessors(Stub.claiming());
    assertFails(
        greedy.withProcessors(Stub.generating(1, G)),
        "Generator was to generate G.java in round 1, but it was never called. Put it before");
    assertFails(
        greedy.withProcessors(Stub.reportingError("no")),
        "Reporter was to report \"no\", but it was never called.");
    assertFails(
        greedy.withProcessors(Stub.throwing(new IllegalStateException("boom"))),
        "Thrower was to throw java.lang.IllegalStateException: boom, but it was never called.");
    assertThat(greedy.withProcessors(Stub.observing()).compile(X).succeeded()).isTrue();
  }

  @Test
  void aStubWhoseRoundNeverComesFailsTheTest() {
    assertFails(
        JAVAC
            .withProcessors(Stub.generating(3, G))
            .withProcessors(p().first(t -> t.say(ERROR, "too early"))),
        "Generator was to generate G.java in round 3, but round 2 was the last. The first error:"
            + " error: too early");
    assertFails(
        JAVAC.withOptions("-proc:none").withProcessors(Stub.generating(1, G)),
        "Generator was to generate G.java in round 1, but the options turn processing off.");
  }

  @Test
  void aStubThatCameTooLateIsNoCrashThatATestCouldExpect() {
    assertFails(
        JAVAC.withProcessors(
            Stub.claiming(Deprecated.class).andGenerating(1, Source.of("class H {}")),
            Stub.generating(1, G)),
        "Generator was to generate G.java in round 1, but was first called in round 2.");
  }

  @Test
  void aFixtureThatDoesNotParseStillGivesItsResult() {
    Compilation result =
        JAVAC.withProcessors(Stub.generating(1, G)).compile(Source.of("class X { int }"));
    assertThat(result.succeeded()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void fillerIsNoRoot(Compilers compilers) {
    assertThat(compilers.get().withProcessors(Stub.generating(2, G)).compile(X).rounds())
        .map(Round::roots)
        .containsExactly(List.of("X"), List.of(), List.of("G"), List.of());
  }

  private static void assertFails(TestCompiler compiler, String message) {
    assertThatExceptionOfType(AssertionError.class)
        .isThrownBy(() -> compiler.compile(X))
        .withMessageStartingWith(message);
  }
}
