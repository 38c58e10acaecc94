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
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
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
    assertThatThrownBy(
            () ->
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
  void aFileThatAnotherProcessorOverwritesIsChargedToThatOne() {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(ExtensionProcessor::new, ExtensionProcessor::new)
            .compile(POINT);

    assertThat(compilation)
        .generatedFile("demo/PointNames.kt")
        .wasGeneratedBy("ExtensionProcessor#2");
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
  void aFileLeftOpenCountsUnlessNothingReachedIt() {
    Compilation compilation =
        Kotlin.ksp(
                () -> new LeavingOpen("lost", "txt", ""),
                () -> new LeavingOpen("Kept", "kt", "typealias Alias = Int"))
            .compile(POINT);

    assertThat(compilation).generatedSource("Alias").hasText("typealias Alias = Int");
    assertThatThrownBy(() -> assertThat(compilation).generatedFile("lost.txt"))
        .hasMessageContaining("never closed it");
  }

  @Test
  void generatedJavaThatDoesNotParseIsChargedToItsProvider() {
    Compilation compilation =
        Kotlin.ksp(() -> new LeavingOpen("Cut", "java", "class Cut {"))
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

  record LeavingOpen(String name, String extension, String text)
      implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      AtomicBoolean done = new AtomicBoolean();
      return resolver -> {
        if (!done.getAndSet(true)) {
          OutputStream out =
              environment
                  .getCodeGenerator()
                  .createNewFile(new Dependencies(false), "", name, extension);
          try {
            out.write(text.getBytes(UTF_8));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
        return List.of();
      };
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
