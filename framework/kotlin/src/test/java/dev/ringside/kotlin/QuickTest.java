package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.kotlin.Fixtures.POINT;
import static dev.ringside.kotlin.Fixtures.kotlin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests that every build runs: one compilation of each kind, and what needs none. */
final class QuickTest {
  @Test
  void kaptRunsProcessorsOnStubsAndCompilesAllThatTheyWrite() throws Exception {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(ExtensionProcessor::new, NameProcessor::new)
            .compile(
                POINT,
                kotlin("Words", "fun words() = Point(1).name() + ' ' + PointName.FIELDS"),
                Source.of(
                    """
                    package demo;
                    public class Main implements java.util.concurrent.Callable<String> {
                      public String call() { return WordsKt.words(); }
                    }
                    """));

    assertThat(compilation).succeededWithoutWarnings().hadRoundCount(3);
    assertThat(compilation)
        .round(1)
        .hadRoots("demo.Main", "demo.Point", "demo.WordsKt", "error.NonExistentClass");
    assertThat(compilation).processor(NameProcessor.class).claimedOnly(Named.class);
    assertThat(compilation).generatedSource("demo.PointName").wasGeneratedBy(NameProcessor.class);
    assertThat(compilation)
        .generatedFile("demo/PointNames.kt")
        .wasGeneratedBy(ExtensionProcessor.class)
        .isEquivalentTo("package demo\n\nfun demo.Point.name() =\n  \"Point\" // Its name.");
    assertThat(compilation.kaptStubs()).map(Source::path).contains("demo/Point.java");
    assertThat(HtmlReport.of(compilation).html())
        .contains("Stubs that kapt made", "kotlin.Metadata");
    assertThat(Fixtures.call(compilation, "demo.Main")).isEqualTo("Point int x");

    Module javac = ModuleLayer.boot().findModule("jdk.compiler").orElseThrow();
    assertThat(javac.isExported("com.sun.tools.javac.util", getClass().getModule())).isFalse();
    assertThat(System.getProperties().stringPropertyNames())
        .doesNotContain("idea.ignore.disabled.plugins");
  }

  @Test
  void kspRecordsRoundsDeferredSymbolsAndOrigins() throws Exception {
    Compilation compilation =
        Kotlin.ksp(NameProvider::new)
            .compile(kotlin("Line", "@Named class Line(val start: PointName)"), POINT);

    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation.transcript())
        .startsWith(
            """
            Round 1   roots: demo/Line.kt, demo/Point.kt
              1. NameProvider   deferred demo.Line
                   wrote demo/PointName.kt
              initialised: NameProvider
            Round 2   roots: demo/PointName.kt
              1. NameProvider   called
                   wrote demo/LineName.kt
            Round 3   roots: demo/LineName.kt
              1. NameProvider   called
            Round 4   last
            """);
    assertThat(compilation.leftDeferred()).isEmpty();
    assertThat(compilation).generatedSource("demo.LineName").hasOrigins("demo/Line.kt");
    assertThat(compilation.classLoader().loadClass("demo.LineName").getField("TEXT").get(null))
        .isEqualTo("Line");
    assertThatThrownBy(() -> assertThat(compilation).processor("NameProvider").claimedNothing())
        .hasMessageStartingWith("ksp has no claims");
    assertThatThrownBy(() -> assertThat(compilation).round(1).leftNothingUnclaimed())
        .hasMessageStartingWith("ksp has no claims");
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().contains("ApplicationImpl"));
  }

  @Test
  void whatCannotBeDoneIsRefused() {
    TestCompiler kapt = Kotlin.kapt();
    assertThatThrownBy(() -> kapt.withBuildTool(BuildTool.MAVEN))
        .hasMessage(
            "Ringside knows Maven with javac only, not with kapt. Use TestCompiler.javac().");
    assertThatThrownBy(() -> Build.with(BuildTool.GRADLE, kapt).of(POINT))
        .hasMessageContaining("not with kapt");
    assertThatThrownBy(() -> kapt.inspect(POINT, model -> {}))
        .hasMessageContaining("cannot leave the worker that kapt runs in");
    assertThatThrownBy(() -> kapt.withClassesToProcess("demo.Point").compile(POINT))
        .hasMessageStartingWith("With kapt, Ringside cannot process compiled classes.");
    assertThatThrownBy(() -> kapt.withOptions("-Kapt-strict"))
        .hasMessageContaining("do not take -Kapt-strict");
    assertThatThrownBy(() -> kapt.withOptions("-nonsense").compile(POINT))
        .hasMessageContaining("invalid flag: -nonsense");
    assertThatThrownBy(() -> kapt.withOptions("-Kotlinc=-nonsense").compile(POINT))
        .hasMessageStartingWith("kotlinc rejected the options [-nonsense]");
    assertThatThrownBy(() -> Kotlin.ksp().withProcessors(NameProcessor::new).compile(POINT))
        .hasMessageContaining("NameProcessor is no SymbolProcessorProvider");
    assertThatThrownBy(() -> TestCompiler.javac().compile(POINT))
        .hasMessageContaining("To compile Kotlin, use Kotlin.kapt()");
  }

  @Test
  void aMissingOrUnsupportedJarIsNamed(@TempDir Path folder) throws IOException {
    Path api = Fixtures.jars("symbol-processing-api")[0];
    Path older = Files.copy(api, folder.resolve("symbol-processing-api-2.3.7.jar"));
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    URL[] jars = {
      Fixtures.jars("kotlin-compiler-embeddable")[0].toUri().toURL(), older.toUri().toURL()
    };
    try (URLClassLoader loader = new URLClassLoader(jars, null)) {
      thread.setContextClassLoader(loader);
      assertThatThrownBy(Kotlin::kapt)
          .hasMessage(
              "kapt needs these dependencies:\n  org.jetbrains.kotlin:kotlin-annotation-processing-embeddable:"
                  + System.getProperty("kotlin.version")
                  + ", which is missing");
      assertThatThrownBy(Kotlin::ksp)
          .hasMessageContaining(
              "com.google.devtools.ksp:symbol-processing-aa-embeddable:2.3.16, which is missing")
          .hasMessageContaining(
              "symbol-processing-api:2.3.16 in place of 2.3.7, since the oldest supported version");
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
