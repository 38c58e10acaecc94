package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.junit.Plan.Planned;
import dev.ringside.junit.Tagger.Mark;
import dev.ringside.result.Compilation;
import dev.ringside.truth.CompilationSubject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A case that a right processor passes fails for every processor that is wrong in one thing. */
@Isolated("sets system properties")
final class SpoiledProcessorPropertyTest {
  private static volatile Plan current;

  @TempDir Path folder;

  /** The user's declarative tests, one for each return value. */
  @Processors(factory = "processors")
  static class Declared {
    static List<Processor> processors() {
      return current.processors();
    }

    @ProcessorTest(cases = "cases", claims = @Claim(by = Planned.class, annotations = Mark.class))
    void claiming() {}

    @ProcessorTest(cases = "cases", claims = @Claim(by = Planned.class))
    void passing() {}
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 10));
  }

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
    System.clearProperty("ringside.update");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everySpoiledRunFails(int seed) throws IOException {
    Spoiler spoiler = new Spoiler(seed);
    Plan right = spoiler.right;
    Path input = Files.createDirectories(folder.resolve("resources/cases/one/input"));
    Files.write(input.resolve("X.java"), right.fixture().bytes());
    System.setProperty("ringside.resources", folder.resolve("resources").toString());
    System.setProperty("ringside.update", "true");
    assertThat(declaratively(right, right).failures).isEmpty();
    System.clearProperty("ringside.update");

    assertThat(declaratively(right, right).passed).hasSize(1);
    withAssertj(right, compile(right, right));
    withTruth(right, compile(right, right));

    spoiler
        .spoiled()
        .forEach((what, wrong) -> {
          assertThat(declaratively(right, wrong).failures)
              .as("declaratively, with %s spoiled", what)
              .singleElement()
              .isInstanceOf(AssertionError.class);
          Compilation result = compile(right, wrong);
          assertThat(catchThrowable(() -> withAssertj(right, result)))
              .as("with AssertJ, and %s spoiled", what)
              .isInstanceOf(AssertionError.class);
          assertThat(catchThrowable(() -> withTruth(right, result)))
              .as("with Truth, and %s spoiled", what)
              .isInstanceOf(AssertionError.class);
        });
  }

  private Results declaratively(Plan right, Plan actual) {
    current = actual;
    return Runs.of(
        Declared.class,
        right.returns() ? "claiming" : "passing",
        folder,
        Map.of("ringside.report", "none"));
  }

  private static Compilation compile(Plan right, Plan actual) {
    return TestCompiler.javac()
        .withProcessors(actual.processors().toArray(Processor[]::new))
        .compile(right.fixture());
  }

  private static void withAssertj(Plan right, Compilation result) {
    RingsideAssertions.assertThat(result)
        .matchesMarkers()
        .matchesGoldenFolder("cases/one/expected")
        .processor(Planned.class)
        .alwaysReturned(right.returns());
  }

  private static void withTruth(Plan right, Compilation result) {
    CompilationSubject.assertThat(result)
        .matchesMarkers()
        .matchesGoldenFolder("cases/one/expected")
        .processor(Planned.class)
        .alwaysReturned(right.returns());
  }
}
