package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.kotlin.Fixtures.POINT;
import static dev.ringside.kotlin.Fixtures.kotlin;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.KSAnnotated;
import dev.ringside.TestCompiler;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import kotlin.sequences.SequencesKt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Wrong processors and fixtures that must not pass, and unusual ones that must. */
final class MistakesTest {
  @Test
  void kotlinsAssertDoesNotDependOnTheJvmsFlags() throws Exception {
    Compilation compilation =
        Kotlin.kapt().compile(kotlin("Sums", "fun wrong() { assert(1 == 2) { \"is on\" } }"));
    Source classFile =
        compilation.classFiles().stream()
            .filter(file -> file.path().equals("demo/SumsKt.class"))
            .findFirst()
            .orElseThrow();

    // These tests run with -ea, so only the class file shows that it would fail without.
    assertThat(new String(classFile.bytes(), UTF_8)).doesNotContain("kotlin/_Assertions");
    assertThatThrownBy(() ->
            compilation.classLoader().loadClass("demo.SumsKt").getMethod("wrong").invoke(null))
        .hasRootCauseMessage("is on");
  }

  @Test
  void aCheckInACompanionRunsIfItIsStatic() {
    Compilation compilation =
        Kotlin.kapt()
            .compile(
                kotlin(
                    "Checks",
                    """
                    import dev.ringside.FixtureCheck
                    class A { companion object { @JvmStatic @FixtureCheck fun runs() { error("ran") } } }
                    class B { companion object { @FixtureCheck fun cannot() {} } }
                    """));

    assertThatThrownBy(() -> assertThat(compilation).passesFixtureChecks())
        .hasMessageContaining("demo.A.runs failed: java.lang.IllegalStateException: ran")
        .hasMessageContaining("demo.B$Companion.cannot cannot run")
        .hasMessageContaining("top-level or @JvmStatic")
        .hasMessageNotContaining("Companion.runs");
  }

  @Test
  void aFileThatTwoProcessorsWriteIsChargedToBoth() {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(ExtensionProcessor::new, () -> new Replacing("class Other"))
            .compile(POINT);

    assertThatThrownBy(
            () -> assertThat(compilation).processor(ExtensionProcessor.class).generatedNothing())
        .hasMessageContaining("to generate nothing, but it generated demo/PointNames.kt");
    assertThatThrownBy(() -> assertThat(compilation).processor(Replacing.class).generatedNothing())
        .hasMessageContaining("to generate nothing, but it generated demo/PointNames.kt");
    assertThat(compilation.invocations().get(0).files().get(0).text()).contains("fun demo.Point");
    assertThat(compilation).round(1).generatedExactly("demo/PointNames.kt");
    assertThat(compilation)
        .generatedExactly("demo/PointNames.kt")
        .generatedFile("demo/PointNames.kt")
        .hasText("class Other")
        .wasGeneratedBy(Replacing.class);
    assertThatThrownBy(() -> assertThat(compilation).didNotGenerate("Other"))
        .hasMessageContaining("which declares Other");
  }

  @Test
  void aFileThatAnotherProcessorDeletesIsStillChargedToItsWriter() {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(ExtensionProcessor::new, () -> new Replacing(""))
            .compile(POINT);

    assertThat(compilation).generatedNothing();
    assertThatThrownBy(
            () -> assertThat(compilation).processor(ExtensionProcessor.class).generatedNothing())
        .hasMessageContaining("to generate nothing, but it generated demo/PointNames.kt");
    assertThat(HtmlReport.of(compilation).html())
        .contains("demo/PointNames.kt, which another processor changed or deleted");
  }

  @Test
  void aFileIsNamedByTheClassOfItsFunctions() {
    Compilation compilation = Kotlin.kapt().withProcessors(ExtensionProcessor::new).compile(POINT);

    assertThatThrownBy(() -> assertThat(compilation).didNotGenerate("demo.PointNamesKt"))
        .hasMessageContaining("which declares demo.PointNamesKt");
  }

  @Test
  void kotlinFromTheFilerIsNamedByItsTypesWhereItIsCompiled() {
    Compilation compilation = Kotlin.kapt().withProcessors(ThroughTheFiler::new).compile(POINT);

    assertThat(compilation).generatedExactly("demo.Adapter").generatedSource("demo.Adapter");
    assertThat(compilation.generatedSource("demo.Adapter")).isPresent();
    assertThatThrownBy(() -> assertThat(compilation).didNotGenerate("demo.Adapter"))
        .hasMessageContaining("which declares demo.Adapter");
    Compilation ofJavac =
        TestCompiler.javac()
            .withProcessors(ThroughTheFiler::new)
            .compile(Source.of("@dev.ringside.kotlin.Named class A {}"));
    assertThatThrownBy(() -> assertThat(ofJavac).generatedSource("demo.Adapter"))
        .hasMessageContaining("but it was not");
  }

  @Test
  void kotlinInTheClassOutputDoesNotPassAsASource() {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(Stub.generating(1, Source.at("demo/PointName.kt", "class A")))
            .compile(POINT);

    assertThat(compilation).generatedExactly("@class-output/demo/PointName.kt");
    assertThatThrownBy(() -> assertThat(compilation).generatedFile("demo/PointName.kt"))
        .hasMessageContaining("name it @class-output/demo/PointName.kt");
    assertThatThrownBy(() -> assertThat(compilation).matchesGoldenFolder("wrong"))
        .hasMessageContaining("its golden file is @class-output/demo/PointName.kt");
  }

  @Test
  void aMessageAboutAMultiFileClassHasNoMadeUpFile() {
    Source part =
        Source.at(
            "Part.kt",
            "@file:JvmMultifileClass @file:JvmName(\"All\")\n@dev.ringside.kotlin.Named fun f() {}");

    assertThat(Kotlin.kapt().withProcessors(NameProcessor::new).compile(part))
        .hadError()
        .from(NameProcessor.class)
        .withoutPosition();
  }

  @Test
  void nothingFollowsFromAFixtureThatDoesNotParse() {
    TestCompiler ksp = Kotlin.ksp(NameProvider::new);
    Compilation ofKotlin = ksp.compile(kotlin("Bad", "class Bad("));
    Compilation ofJava = ksp.compile(Source.at("Bad.java", "class Bad {"));

    assertThatThrownBy(() -> assertThat(ofKotlin).generatedNothing())
        .hasMessageContaining("the fixture does not parse");
    assertThatThrownBy(() -> assertThat(ofJava).generatedNothing())
        .hasMessageContaining("stopped before the first round");
  }

  @Test
  void aProcessorsErrorDoesNotHideASyntaxError() {
    Compilation compilation =
        Kotlin.ksp(NameProvider::new)
            .compile(kotlin("Move", "@Named fun move() {} //~ error: only classes\nclass Bad("));

    assertThat(compilation).hadErrorContaining("only classes").from(NameProvider.class);
    assertThatThrownBy(() -> assertThat(compilation).matchesMarkers())
        .hasMessageContaining("demo/Move.kt:4: error: Syntax error");
  }

  @Test
  void aFileLeftOpenIsCompiledAsFarAsItWasFlushedButDoesNotPass() {
    Compilation compilation =
        Kotlin.ksp(
                () -> new LeavingOpen("lost", "txt", "", false),
                () -> new LeavingOpen("Cut", "kt", "class Flushed\n", false))
            .compile(POINT);

    assertThat(compilation).succeeded();
    assertThat(compilation.generatedFile("Cut.kt").orElseThrow().text())
        .isEqualTo("class Flushed\n");
    assertThat(compilation.classFiles()).map(Source::path).contains("Flushed.class");
    assertThatThrownBy(() -> assertThat(compilation).generatedSource("Flushed"))
        .hasMessageContaining("created Cut.kt in round 1 and never closed it")
        .hasMessageContaining("KSP keeps only what was flushed");
    assertThatThrownBy(() -> assertThat(compilation).generatedFile("lost.txt"))
        .hasMessageContaining("never closed it");
  }

  @Test
  void aWriterThatIsClosedAfterItsRoundLosesItsBufferInSilence() {
    Compilation compilation =
        Kotlin.ksp(() -> new LeavingOpen("cut", "txt", "flushed", true)).compile(POINT);

    assertThat(compilation).succeeded();
    assertThat(compilation.generatedFile("cut.txt").orElseThrow().text()).isEqualTo("flushed");
    assertThatThrownBy(() -> assertThat(compilation).generatedFile("cut.txt"))
        .hasMessageContaining("KSP keeps only what was flushed");
  }

  @Test
  void generatedJavaThatDoesNotParseIsChargedToItsProvider() {
    Compilation compilation =
        Kotlin.ksp(() -> new LeavingOpen("Cut", "java", "class Cut {", false))
            .withOptions(Kotlin.PROCESS_ONLY)
            .compile(POINT);

    assertThatThrownBy(() -> assertThat(compilation).succeeded())
        .hasMessageContaining("Generated code does not compile: LeavingOpen created Cut.java");
  }

  @Test
  void eachDeferredOverloadCountsOnce() {
    Compilation compilation =
        Kotlin.ksp(Deferring::new, Deferring::new)
            .compile(kotlin("Moves", "@Named fun move() {}\n@Named fun move(far: Int) {}"));

    assertThat(compilation.leftDeferred()).containsExactly("demo.move", "demo.move");
  }

  @Test
  void aLibraryThatTheCompilerCannotRunOnIsNamed(@TempDir Path folder) throws IOException {
    Path stdlib = Fixtures.jars("kotlin-stdlib-" + System.getProperty("kotlin.version"))[0];
    List<URL> jars = new ArrayList<>();
    jars.add(Files.copy(stdlib, folder.resolve("kotlin-stdlib-1.8.21.jar")).toUri().toURL());
    for (Path jar : Fixtures.jars("-embeddable")) {
      jars.add(jar.toUri().toURL());
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new), null)) {
      thread.setContextClassLoader(loader);
      assertThatThrownBy(Kotlin::kapt)
          .hasMessageContaining(
              "kotlin-stdlib:" + System.getProperty("kotlin.version") + " in place of 1.8.21")
          .hasMessageContaining("kotlinx-coroutines-core-jvm:1.8.0, which is missing");
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** Flushes a text, and leaves another in its writer's buffer when the round ends. */
  record LeavingOpen(String name, String extension, String flushed, boolean closesInFinish)
      implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      PrintWriter out =
          new PrintWriter(
              environment
                  .getCodeGenerator()
                  .createNewFile(new Dependencies(false), "", name, extension),
              false,
              UTF_8);
      out.append(flushed).flush();
      out.print("class Buffered");
      return new SymbolProcessor() {
        @Override
        public List<KSAnnotated> process(Resolver resolver) {
          return List.of();
        }

        @Override
        public void finish() {
          if (closesInFinish) {
            out.close();
          }
        }
      };
    }
  }

  /** Puts a text in the place of the file of {@link ExtensionProcessor}. No text deletes it. */
  @SupportedAnnotationTypes("dev.ringside.kotlin.Named")
  static final class Replacing extends AbstractProcessor implements Serializable {
    private static final long serialVersionUID = 1;
    private final String text;

    Replacing(String text) {
      this.text = text;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!annotations.isEmpty()) {
        Path file =
            Path.of(processingEnv.getOptions().get("kapt.kotlin.generated"), "demo/PointNames.kt");
        try {
          Files.delete(file);
          if (!text.isEmpty()) {
            Files.writeString(file, text);
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  static final class Deferring implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      return resolver ->
          SequencesKt.toList(resolver.getSymbolsWithAnnotation(Named.class.getName(), false));
    }
  }

  @SupportedAnnotationTypes("dev.ringside.kotlin.Named")
  static final class ThroughTheFiler extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!annotations.isEmpty()) {
        try (Writer out =
            processingEnv
                .getFiler()
                .createResource(StandardLocation.SOURCE_OUTPUT, "demo", "Adapters.kt")
                .openWriter()) {
          out.write("package demo\nclass Adapter");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
