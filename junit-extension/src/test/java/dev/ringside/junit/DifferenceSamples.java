package dev.ringside.junit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.truth.CompilationSubject;
import org.junit.jupiter.api.Test;

/** Users' tests that fail on a difference, for {@link ReportedDifferenceTest} to run. */
@Processors(Tagger.class)
final class DifferenceSamples {
  private static final Source GENERATED = Source.of("class G { int a = 1; int b = 2; }");

  /** Its layout differs as well, which a comparison of lines would report. */
  private static final String WRONG_A = "class G {\n  int a = 7;\n  int b = 2;\n}";

  private static final String WRONG_B = "class G { int a = 1; int b = 8; }";

  @Test
  void assertj(TestCompiler compiler) {
    assertThat(generating(compiler)).generatedSource("G").isEquivalentTo(WRONG_A);
  }

  @Test
  void truth(TestCompiler compiler) {
    CompilationSubject.assertThat(generating(compiler))
        .generatedSourceFile("G")
        .hasSourceEquivalentTo(WRONG_A);
  }

  @Test
  void afterACaughtFailure(TestCompiler compiler) {
    Compilation compilation = generating(compiler);
    assertThatThrownBy(() -> assertThat(compilation).generatedSource("G").isEquivalentTo(WRONG_B))
        .isInstanceOf(AssertionError.class);
    assertThat(compilation).generatedSource("G").isEquivalentTo(WRONG_A);
  }

  @Test
  void softly(TestCompiler compiler) {
    RingsideSoftAssertions softly = new RingsideSoftAssertions();
    softly
        .assertThat(generating(compiler))
        .generatedSource("G")
        .isEquivalentTo(WRONG_A)
        .isEquivalentTo(WRONG_B);
    softly.assertAll();
  }

  private static Compilation generating(TestCompiler compiler) {
    return compiler.withProcessors(Stub.generating(2, GENERATED)).compile(Source.of(Samples.X));
  }
}
