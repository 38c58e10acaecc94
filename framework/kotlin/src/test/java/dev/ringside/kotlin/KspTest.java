package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.kotlin.Fixtures.POINT;
import static dev.ringside.kotlin.Fixtures.kotlin;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.TestCompiler;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class KspTest {
  private final TestCompiler ksp = Kotlin.ksp(NameProvider::new);

  @Test
  void anErrorLiesOnItsLineAndEndsTheRounds() {
    Compilation compilation =
        ksp.compile(
            kotlin("Move", "\n@Named fun move() {} //~ [ksp] error: only classes"),
            Source.of(
                "package demo;\nclass A { @dev.ringside.kotlin.Named int x; } //~ error: only classes"));

    assertThat(compilation)
        .failed()
        .matchesMarkers()
        .hadRoundCount(2)
        .lastRound()
        .hadErrorRaised(true);
    assertThat(compilation).hadError().from("NameProvider").inFile("demo/Move.kt").onLine(4);
  }

  @Test
  void aSymbolThatIsStillDeferredIsVisible() {
    Compilation compilation =
        ksp.withOptions(Kotlin.PROCESS_ONLY)
            .compile(kotlin("Line", "@Named class Line(val start: Missing)"));

    assertThat(compilation).succeeded().generatedNothing();
    assertThat(compilation.leftDeferred()).containsExactly("demo.Line");
    assertThat(HtmlReport.of(compilation).html())
        .contains(">deferred demo.Line<", "Still deferred at the end: demo.Line")
        .doesNotContain("offered", "annotations:");
    assertThat(compilation.transcript()).contains("Still deferred at the end: demo.Line");
  }

  @Test
  void aSyntaxErrorFailsEvenIfNothingIsCompiled() {
    assertThat(ksp.withOptions(Kotlin.PROCESS_ONLY).compile(POINT, kotlin("Bad", "class Bad(")))
        .failed()
        .hadError()
        .inFile("demo/Bad.kt");
    assertThat(
            ksp.withOptions(Kotlin.PROCESS_ONLY)
                .compile(POINT, Source.at("demo/Bad.java", "class Bad {")))
        .failed()
        .hadError()
        .inFile("demo/Bad.java");
  }

  @Test
  void providersRunInTheirOrderWithTheOptions() {
    Compilation compilation =
        Kotlin.ksp(() -> new Writing(1), NameProvider::new)
            .withOptions("-Asuffix=Title")
            .compile(POINT);

    assertThat(compilation).succeeded().round(1).calledInOrder("Writing", "NameProvider");
    assertThat(compilation).generatedExactly("demo.Made1", "notes/1.txt", "demo.PointTitle");
    assertThat(compilation)
        .generatedSource("demo.Made1")
        .wasGeneratedBy("Writing")
        .hasOrigins("demo/Point.kt");
    assertThat(compilation.classLoader().getResourceAsStream("notes/1.txt")).hasContent("note");
    assertThat(compilation.classFiles())
        .map(Source::path)
        .contains("demo/Made1.class", "demo/PointTitle.class");
  }

  @Test
  void aWarningFailsUnderWerror() {
    assertThat(Kotlin.ksp(() -> new Writing(1)).withOptions("-Werror").compile(POINT))
        .failed()
        .hadError()
        .containing("-Werror");
  }

  @Test
  void endlessRoundsAndOutputAreStopped() {
    TestCompiler endless = Kotlin.ksp(() -> new Writing(Integer.MAX_VALUE));
    assertThatThrownBy(() -> endless.withRoundLimit(3).compile(POINT))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("after 3 rounds: processors were still generating demo/Made3.java");
    assertThatThrownBy(() -> endless.withOutputLimit(5).compile(POINT))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("5 bytes while Writing was writing demo/Made1.java");
  }

  @Test
  void aCrashNamesItsProvider() {
    assertThatThrownBy(() -> Kotlin.ksp(NameProvider::new, NameProvider::new).compile(POINT))
        .isInstanceOf(CrashException.class)
        .hasMessageContaining("NameProvider#2 threw from process in round 1")
        .hasMessageContaining("kotlin.io.FileAlreadyExistsException");
  }

  @Test
  void aProviderThatWouldDifferInTheWorkerIsRefused() {
    Configured.rounds = 2;
    assertThatThrownBy(() -> Kotlin.ksp(Configured::new).compile(POINT))
        .hasMessageContaining("is 2 here, but would be 0 there");
  }

  @Test
  void daggerRunsFromItsProcessorPath() throws Exception {
    Compilation compilation =
        Kotlin.ksp()
            .withProcessorPath(Fixtures.daggerCompiler())
            .compile(Source.fromResource("real/demo/Shop.kt"));

    assertThat(compilation)
        .succeeded()
        .generatedExactly("demo.Heater_Factory", "demo.Maker_Factory", "demo.DaggerShop");
    assertThat(Fixtures.call(compilation, "demo.Order")).isEqualTo("hot coffee");
  }

  /** Writes a Java source and a resource in each of its first rounds, and warns of it. */
  record Writing(int rounds) implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      AtomicInteger calls = new AtomicInteger();
      return resolver -> {
        int round = calls.incrementAndGet();
        if (round <= rounds) {
          environment.getLogger().warn("writing", null);
          write(
              environment, "demo/Made" + round, "java", "package demo; class Made" + round + " {}");
          write(environment, "notes/" + round, "txt", "note");
        }
        return List.of();
      };
    }

    private static void write(
        SymbolProcessorEnvironment environment, String path, String extension, String text) {
      try (OutputStream out =
          environment
              .getCodeGenerator()
              .createNewFileByPath(Dependencies.Companion.getALL_FILES(), path, extension)) {
        out.write(text.getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static final class Configured implements SymbolProcessorProvider {
    static int rounds;

    private final Writing writing = new Writing(rounds);

    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      return writing.create(environment);
    }
  }
}
