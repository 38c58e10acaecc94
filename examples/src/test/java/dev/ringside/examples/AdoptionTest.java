package dev.ringside.examples;

import static dev.ringside.assertj.RingsideAssertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.Check;
import dev.ringside.junit.Audited;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;

/** A project that knows of a fault, and has not mended it yet. */
@Processors(AdoptionTest.Stamper.class)
class AdoptionTest {
  /** Its output changes every day. */
  @SupportedAnnotationTypes("*")
  public static final class Stamper extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        try (Writer out =
            processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", "built.txt")
                .openWriter()) {
          out.write("Built on " + LocalDate.now(ZoneOffset.UTC));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Audited(only = Check.RERUN, accepted = "accepted-findings.txt")
  @ProcessorTest(code = "class Shop {}")
  void isReproducible() {}

  @Test
  void withoutTheAnnotation(TestCompiler compiler) {
    Audit audit = Audit.of(compiler, Source.of("class Shop {}")).only(Check.RERUN);
    Path file = Path.of("src/test/resources/accepted-findings.txt");
    assertThat(audit.accepting(file, "shop").run()).hasNoFindings();
  }
}
