package dev.ringside.junit;

import static dev.ringside.junit.CompilerKind.ECJ;
import static dev.ringside.junit.CompilerKind.JAVAC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.truth.Truth;
import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** A build tool's summary shows only a failure's message, so that must say which run failed. */
final class NamedFailureTest {
  private static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();
  private static final String PLAIN =
      "Case plain: " + RESOURCES.resolve("cases/good/plain/input/X.java") + "\n";

  @TempDir Path reports;

  @Processors(Tagger.class)
  static class Failing {
    @ProcessorTest(cases = "cases/good")
    void throwing() throws IOException {
      throw new IOException("mine", new IllegalStateException("why"));
    }

    @ProcessorTest(cases = "cases/good")
    void crashing(TestCompiler compiler) {
      Compilation unused = compiler.compile(Source.of(Samples.MARK + "class Crash {}"));
    }

    @ProcessorTest(cases = "cases/good")
    void truth() {
      Truth.assertThat("left").isEqualTo("right");
    }

    @ProcessorTest(cases = "cases/good")
    void several() {
      assertAll("Both", () -> assertEquals(1, 2), () -> assertEquals(3, 4));
    }

    @ProcessorTest(
        cases = "cases/good",
        compilers = {JAVAC, ECJ},
        releases = 11,
        outcome = Outcome.SUCCESS)
    void casesInAMatrix() {}

    @ProcessorTest(
        sources = "two",
        compilers = {JAVAC, ECJ},
        outcome = Outcome.FAILURE)
    void matrix() {}
  }

  @Test
  void aDifferenceKeepsItsTwoTextsAndMisuseItsType() {
    List<Throwable> failures = Runs.of(Samples.Several.class, "badCases", reports).failures;
    assertThat(named("Case differs: ", failures))
        .hasMessageStartingWith(
            "Case differs: " + RESOURCES.resolve("cases/bad/differs/input/X.java"))
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            error ->
                assertThat(error.getActual().getStringRepresentation()).contains("class XTag"));
    assertThat(
            named("Case sourceless: " + RESOURCES.resolve("cases/bad/sourceless/input"), failures))
        .isInstanceOf(ExtensionConfigurationException.class);
  }

  @Test
  void theMethodsExceptionKeepsItsTypeItsCauseAndItsStack() {
    Throwable failure = named(PLAIN, failuresOf("throwing"));
    assertThat(failure)
        .isExactlyInstanceOf(IOException.class)
        .hasMessage(PLAIN + "mine")
        .hasRootCauseMessage("why");
    assertThat(failure.getStackTrace()[0].getMethodName()).isEqualTo("throwing");
  }

  @Test
  void aCrashShowsItsTranscriptOnce() {
    Throwable failure = named(PLAIN, failuresOf("crashing"));
    assertThat(failure)
        .hasMessageContaining("Tagger threw from process in round 1")
        .hasCauseInstanceOf(CrashException.class);
    assertThat(Runs.printed(failure)).containsOnlyOnce("   phases: ");
  }

  @Test
  void truthsFailureKeepsItsTwoTexts() {
    AssertionFailedError failure = (AssertionFailedError) named(PLAIN, failuresOf("truth"));
    assertThat(failure.getExpected().getValue()).isEqualTo("right");
    assertThat(failure.getActual().getValue()).isEqualTo("left");
  }

  @Test
  void severalFailuresStaySeveral() {
    MultipleFailuresError failure = (MultipleFailuresError) named(PLAIN, failuresOf("several"));
    assertThat(failure).hasMessageStartingWith(PLAIN + "Both (2 failures)");
    assertThat(failure.getFailures()).hasSize(2);
  }

  @Test
  void aMatrixNamesTheCell() {
    assertThat(named("Case rejected [ecj, release 11]: ", failuresOf("casesInAMatrix")))
        .hasMessageContaining("Expected the compilation to succeed");
    assertThat(named("With ecj: " + RESOURCES.resolve("two"), failuresOf("matrix")))
        .hasMessageContaining("Expected the compilation to fail");
  }

  private List<Throwable> failuresOf(String method) {
    return Runs.of(Failing.class, method, reports).failures;
  }

  private static Throwable named(String start, List<Throwable> failures) {
    List<Throwable> found =
        failures.stream().filter(failure -> failure.getMessage().startsWith(start)).toList();
    assertThat(found).as("those of %s that start with %s", failures, start).hasSize(1);
    return found.get(0);
  }
}
