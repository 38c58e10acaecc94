package dev.ringside.internal.expect;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.truth.Expect;
import com.google.common.truth.Truth;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.CompilationAssert;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.truth.CompilationSubject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;
import org.opentest4j.AssertionFailedError;

/** What each library's users expect beyond the assertions themselves. */
final class NativeFeelTest {
  private static final Compilation BUSY = AssertionCases.busy(TestCompiler.javac());
  private static final String WRONG = "package demo; class G { String a = \"100%\"; }";

  @Test
  void assertjKeepsDescriptionsAlongAChain() {
    assertThatThrownBy(() -> assertThat(BUSY).as("my %s", "case").round(1).wasLast())
        .hasMessageStartingWith("[my case] Expected round 1");
    assertThatThrownBy(() -> assertThat(BUSY).withFailMessage("mine").round(1).wasLast())
        .hasMessage("mine");
    assertThatThrownBy(() -> assertThat(BUSY).generatedSource("demo.G").text().isEmpty())
        .hasMessageContaining("[demo/G.java]");
  }

  @Test
  void assertjNarrowsFromAnyObject() {
    assertThat(List.of(BUSY)).first(RingsideAssertions.COMPILATION).succeeded();
    assertThatThrownBy(
            () -> assertThat((Object) BUSY).asInstanceOf(RingsideAssertions.COMPILATION).failed())
        .hasMessageContaining("but it succeeded");
  }

  @Test
  void assertjSoftlyGoesOnAfterAMissingPart() {
    RingsideSoftAssertions softly = new RingsideSoftAssertions();
    softly.assertThat(BUSY).failed().generatedSource("No").isEquivalentTo(WRONG).text().isEmpty();
    softly.assertThat(BUSY).processor("No").inRound(1).wasCalled();
    softly.assertThat((Compilation) null).succeeded();
    softly.proxy(CompilationAssert.class, Compilation.class, BUSY).hadErrorCount(1);
    assertThat(softly.assertionErrorsCollected()).hasSize(5);
  }

  @Test
  void truthKeepsMessagesAndCollectsWithExpect() {
    assertThatThrownBy(() ->
            Truth.assertWithMessage("my case")
                .about(CompilationSubject.compilations())
                .that(BUSY)
                .round(1)
                .wasLast())
        .hasMessageStartingWith("my case")
        .hasMessageContaining("compilation.round(1)");
    Expect expect = Expect.create();
    Statement test =
        new Statement() {
          @Override
          public void evaluate() {
            CompilationSubject subject = expect.about(CompilationSubject.compilations()).that(BUSY);
            subject
                .generatedSourceFile("No")
                .hasSourceEquivalentTo(WRONG)
                .contentsAsUtf8String()
                .isEmpty();
            subject.hadErrorContaining("no").onLine(1);
          }
        };
    assertThatThrownBy(expect.apply(test, Description.EMPTY)::evaluate)
        .hasMessageStartingWith("2 expectations failed");
  }

  @Test
  void bothCarryTheTwoTextsForAnIde() {
    Throwable fromAssertj =
        catchThrowable(() -> assertThat(BUSY).generatedSource("demo.G").isEquivalentTo(WRONG));
    Throwable fromTruth =
        catchThrowable(() ->
            CompilationSubject.assertThat(BUSY)
                .generatedSourceFile("demo.G")
                .hasSourceEquivalentTo(WRONG));
    assertThat(List.of(fromAssertj, fromTruth.getCause()))
        .map(AssertionFailedError.class::cast)
        .extracting(error -> error.getExpected().getValue(), error -> error.getActual().getValue())
        .containsOnly(tuple(WRONG, BUSY.generatedSource("demo.G").orElseThrow().text()));
  }

  @Test
  void nullNeverPasses() {
    assertThatThrownBy(() -> assertThat((Compilation) null).generatedNothing())
        .hasMessageContaining("not to be null");
    assertThatThrownBy(() -> CompilationSubject.assertThat(null).generatedNothing())
        .hasMessageContaining("not to be null");
  }

  @Test
  void anAssertionThatAsksForNothingIsRefused() {
    CompilationAssert busy = assertThat(BUSY);
    for (Runnable empty :
        List.<Runnable>of(
            () -> busy.hadWarningContaining(" "),
            () -> busy.hadWarning().onLineContaining(""),
            () -> busy.hadNoMessageContaining(""),
            () -> busy.hadRefusedCallContaining(""),
            () -> busy.didNotGenerate(""),
            () -> busy.hadExactlyMessages(),
            () -> busy.hadExactlyMessages("careful"),
            () -> busy.generatedExactly(),
            () -> busy.generatedService(Runnable.class),
            () -> busy.round(1).calledInOrder(new String[0]),
            () -> busy.processor("P").wasCalledInRounds(),
            () -> busy.processor("P").claimed(new String[0]))) {
      assertThatIllegalArgumentException().isThrownBy(empty::run);
    }
  }

  @Test
  void theSameBytesThatDoNotParseAreStillAnError() {
    Compilation broken =
        TestCompiler.javac()
            .withProcessors(Stub.generating(1, Source.of("class G { int }")))
            .compile(Source.of("class X {}"));
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            assertThat(broken)
                .despiteFailure()
                .generatedSource("G")
                .isEquivalentTo("class G { int }"));
  }
}
