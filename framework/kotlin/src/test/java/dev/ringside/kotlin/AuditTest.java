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
import com.sun.source.util.Trees;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import kotlin.sequences.SequencesKt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class AuditTest {
  private static final Source LINE = kotlin("Line", "@Named class Line(val größe: Int)");
  private static final Source JAVA =
      Source.of("package demo; @dev.ringside.kotlin.Named public class Size { int größe; }");

  @Test
  void soundProcessorsPassWhatAppliesUnderKaptAndTheRestSaysWhyNot() {
    TestCompiler kapt = Kotlin.kapt().withProcessors(ExtensionProcessor::new, LastWords::new);
    AuditReport report = Audit.of(kapt, POINT, LINE, JAVA).run();

    assertThat(report).hasNoFindings();
    assertThat(report.passed())
        .containsExactly(
            Check.RERUN,
            Check.SOURCE_ORDER,
            Check.PROCESSOR_ORDER,
            Check.LOCALE,
            Check.PLATFORM,
            Check.STARVATION,
            Check.HYGIENE);
    assertThat(report.notRun())
        .containsOnlyKeys(EnumSet.complementOf(EnumSet.copyOf(report.passed())))
        .containsEntry(Check.REBUILD, "no build tool is modelled with kapt")
        .containsEntry(Check.NAMES, "it works on Java's compilers, and not under kapt");
  }

  @Test
  void aSoundProviderPassesWhatAppliesUnderKsp() {
    AuditReport report =
        Audit.of(Kotlin.ksp(NameProvider::new).withOptions("-Asuffix=Title"), POINT, LINE).run();

    assertThat(report).hasNoFindings();
    assertThat(report.passed())
        .containsExactly(Check.RERUN, Check.LOCALE, Check.PLATFORM, Check.HYGIENE);
    assertThat(report.notRun())
        .containsEntry(Check.SOURCE_ORDER, "ksp sorts the sources itself")
        .containsEntry(Check.STARVATION, "ksp has no claims");
  }

  @Test
  void anAuditInWhichNothingAppliesFails() {
    TestCompiler kapt = Kotlin.kapt().withProcessors(NameProcessor::new);
    AuditReport report = Audit.of(kapt, POINT, JAVA).only(Check.SHAPES, Check.SOURCE_ORDER).run();
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .hasMessageContaining("not one check could run")
        .hasMessageContaining("there is only one source in each language");
  }

  @Test
  void faultsAreFoundUnderKapt() {
    TestCompiler kapt =
        Kotlin.kapt()
            .withProcessors(Careless::new, NameProcessor::new)
            .withOptions(Kotlin.PROCESS_ONLY);
    assertThat(Audit.of(kapt, POINT, LINE).waiving(Check.PLATFORM).run().findings())
        .map(finding -> finding.check() + " " + finding.processor())
        .containsExactlyInAnyOrder(
            "SOURCE_ORDER Careless", "LOCALE Careless", "STARVATION Careless", "HYGIENE Careless");
  }

  @Test
  void faultsAreFoundUnderKsp() {
    AuditReport report = Audit.of(Kotlin.ksp(Listing::new), POINT, LINE).only(Check.HYGIENE).run();
    assertThat(report.findings())
        .singleElement()
        .asString()
        .contains("createNewFile(demo/All.kt) in round 2");
  }

  @Test
  void aSymbolThatIsDeferredForEverIsAFinding() {
    assertThat(Audit.of(Kotlin.ksp(Deferring::new), POINT).only(Check.HYGIENE).run().findings())
        .singleElement()
        .asString()
        .contains("Deferring, defers a symbol and never processes it", "Point");
  }

  @Test
  void staticStateOfASharedProcessorPathIsFoundUnderKapt(@TempDir Path folder) throws IOException {
    Source counting =
        Source.of(
            """
            import javax.annotation.processing.*;
            @SupportedAnnotationTypes("dev.ringside.kotlin.Named")
            public class Counting extends AbstractProcessor {
              static int calls;
              public boolean process(
                  java.util.Set<? extends javax.lang.model.element.TypeElement> all, RoundEnvironment round) {
                processingEnv.getMessager().printMessage(javax.tools.Diagnostic.Kind.WARNING, "" + ++calls);
                return false;
              }
            }
            """);
    Files.write(
        folder.resolve("Counting.class"),
        TestCompiler.javac().compile(counting).classFiles().get(0).bytes());
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve("javax.annotation.processing.Processor"), "Counting");
    TestCompiler kapt =
        Kotlin.kapt()
            .withProcessorPath(folder)
            .sharingProcessorPath()
            .withOptions(Kotlin.PROCESS_ONLY);

    assertThat(Audit.of(kapt, POINT).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("RERUN: Counting, keeps static state");
  }

  @Test
  void stubsAreMadeOnceForTheVariations() {
    List<String> folders = new ArrayList<>();
    TestCompiler kapt =
        Kotlin.kapt()
            .withProcessors(StubFinder::new, NameProcessor::new)
            .withOptions(Kotlin.PROCESS_ONLY)
            .withListener(result -> folders.add(result.messages().get(0).text()));

    assertThat(
            Audit.of(kapt, POINT, LINE)
                .only(Check.RERUN, Check.SOURCE_ORDER, Check.PROCESSOR_ORDER)
                .run())
        .hasNoFindings();
    assertThat(folders).hasSizeGreaterThan(5).containsOnly(folders.get(0));

    assertThat(kapt.compile(POINT)).succeeded();
    assertThat(new HashSet<>(folders)).hasSize(2);
  }

  abstract static class OnEverything extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    void write(StandardLocation location, String path, String text) {
      try (Writer out = processingEnv.getFiler().createResource(location, "", path).openWriter()) {
        out.write(text);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }
  }

  /** Writes Kotlin in the last round, with a date where one is allowed, and each field's name. */
  static final class LastWords extends OnEverything {
    private final List<String> members = new ArrayList<>();

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      round
          .getElementsAnnotatedWith(Named.class)
          .forEach(type -> members.add(type.getEnclosedElements().toString()));
      if (round.processingOver()) {
        members.sort(null);
        try {
          Files.writeString(
              Path.of(processingEnv.getOptions().get("kapt.kotlin.generated"), "Last.kt"),
              "@javax.annotation.processing.Generated(\""
                  + System.nanoTime()
                  + "\") class Last // "
                  + members);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  /** Keeps the order of the sources, uses the default locale, hides an option and claims all. */
  static final class Careless extends OnEverything {
    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!round.getElementsAnnotatedWith(Named.class).isEmpty()) {
        write(
            StandardLocation.CLASS_OUTPUT,
            "order.txt",
            round.getElementsAnnotatedWith(Named.class).toString());
        write(
            StandardLocation.CLASS_OUTPUT,
            "title.txt",
            processingEnv
                .getOptions()
                .getOrDefault("title", "title")
                .toUpperCase(Locale.getDefault()));
      }
      return true;
    }
  }

  /** Tells where the stubs are, in a form from which no folder is taken out. */
  static final class StubFinder extends OnEverything {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        return false;
      }
      Element point = processingEnv.getElementUtils().getTypeElement("demo.Point");
      String file =
          Trees.instance(processingEnv)
              .getPath(point)
              .getCompilationUnit()
              .getSourceFile()
              .getName();
      processingEnv.getMessager().printMessage(Diagnostic.Kind.NOTE, file.replaceAll("\\W", "_"));
      return false;
    }
  }

  /** Lists the files in the order in which they come, and hides that it tries so in each round. */
  static final class Listing implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
      return resolver -> {
        try (OutputStream out =
            environment
                .getCodeGenerator()
                .createNewFile(Dependencies.Companion.getALL_FILES(), "demo", "All", "kt")) {
          out.write(
              ("val all = \"" + SequencesKt.toList(resolver.getAllFiles()) + "\"").getBytes(UTF_8));
        } catch (IOException exists) {
          environment.getLogger().info("It is there already.", null);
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
}
