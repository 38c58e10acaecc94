package dev.ringside.junit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.junit.Samples.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.ringside.TestCompiler;
import dev.ringside.junit.Samples.Fails;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** As {@link Samples}: tests whose code runs in other places than a method's own thread. */
final class ScopeSamples {
  private ScopeSamples() {}

  /** Its output differs from the golden one only in text that the mask hides. */
  private static Compilation compileByHand() {
    return TestCompiler.javac()
        .withProcessors(Tagger::new)
        .withOptions("-Atext=v1")
        .compile(Source.of(X));
  }

  private static void assertGolden(Compilation compilation) {
    assertThat(compilation).matchesGoldenFolder("golden/one");
  }

  private static void onAnotherThread(Runnable work) {
    CompletableFuture.runAsync(work, task -> new Thread(task).start()).join();
  }

  @Processors(Tagger.class)
  @CompileWith(options = "-Atext=v1")
  @Comparison(masking = "none|v\\d")
  static class Masked {
    private final TestCompiler fromTheConstructor;

    Masked(TestCompiler compiler) {
      fromTheConstructor = compiler;
    }

    @ProcessorTest(code = X)
    void inTheMethod(Compilation compilation) {
      assertGolden(compilation);
      assertThat(compilation)
          .generatedSource("XTag")
          .isEquivalentTo(Source.fromResource("golden/one/XTag.java"));
    }

    @Fails("XTag > text: differs")
    @ProcessorTest(code = X)
    void theCallsOwnComparisonWins(Compilation compilation) {
      assertThat(compilation).matchesGoldenFolder("golden/one", SourceComparison.standard());
    }

    @ProcessorTest(code = X)
    void onAThreadOfTheTest(Compilation compilation, TestCompiler compiler) {
      onAnotherThread(() -> assertGolden(compilation));
      onAnotherThread(() -> assertGolden(compiler.compile(Source.of(X))));
    }

    @Test
    void theConstructorsCompilerOnAThreadOfTheTest() {
      onAnotherThread(() -> assertGolden(fromTheConstructor.compile(Source.of(X))));
    }
  }

  @Comparison(masking = "none|v\\d")
  static class OnlyAComparison {
    private final Compilation compilation = compileByHand();

    @BeforeEach
    @AfterEach
    void aroundTheTest() {
      assertGolden(compilation);
    }

    @Test
    @Timeout(value = 600, threadMode = SEPARATE_THREAD)
    void underATimeout() {
      assertGolden(compilation);
    }

    static Stream<Compilation> compilations() {
      return Stream.of(compileByHand());
    }

    @ParameterizedTest
    @MethodSource("compilations")
    void parameterized(Compilation given) {
      assertGolden(given);
    }

    @TestFactory
    Stream<DynamicTest> dynamic() {
      assertGolden(compilation);
      return Stream.of(dynamicTest("golden", () -> assertGolden(compilation)));
    }
  }

  @Processors(Tagger.class)
  static class Transcripts {
    private final TestCompiler fromTheConstructor;

    Transcripts(TestCompiler compiler) {
      fromTheConstructor = compiler;
    }

    @Fails("wrote XTag.java")
    @TestFactory
    Stream<DynamicTest> dynamicTestCompiles(TestCompiler compiler) {
      return Stream.of("X", "Y")
          .map(name ->
              dynamicTest(
                  name,
                  () -> {
                    Compilation compilation =
                        compiler.compile(Source.of(Samples.MARK + "class " + name + " {}"));
                    assertThat(compilation.generatedSource("YTag")).isPresent();
                  }));
    }

    @Fails("wrote XTag.java")
    @TestFactory
    Stream<DynamicTest> factoryCompiles(TestCompiler compiler) {
      Compilation compilation = compiler.compile(Source.of(X));
      return Stream.of(
          dynamicTest("rounds", () -> assertThat(compilation.rounds().size()).isOne()));
    }

    @Fails("wrote XTag.java")
    @Test
    @Timeout(value = 600, threadMode = SEPARATE_THREAD)
    void underATimeout() {
      assertThat(fromTheConstructor.compile(Source.of(X)).rounds().size()).isOne();
    }
  }
}
