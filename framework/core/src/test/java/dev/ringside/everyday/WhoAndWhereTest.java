package dev.ringside.everyday;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class WhoAndWhereTest {
  /** Objects to the value of each annotation on a method. */
  @SupportedAnnotationTypes("java.lang.SuppressWarnings")
  static final class Picky extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      for (Element method : round.getElementsAnnotatedWith(SuppressWarnings.class)) {
        AnnotationMirror mirror = method.getAnnotationMirrors().get(0);
        AnnotationValue value = mirror.getElementValues().values().iterator().next();
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, "bad", method, mirror, value);
      }
      return false;
    }
  }

  private static Compilation compile(TestCompiler compiler, String marker) {
    return compiler
        .withProcessors(Picky::new)
        .compile(
            Source.of(
                "\uFEFFinterface A {\r\n\t@SuppressWarnings({\"all\"}) int size(); "
                    + marker.replace(";", "\r\n")
                    + "\r\n}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "//~ [Picky] error: bad",
        "//~ [dev.ringside.everyday.WhoAndWhereTest.Picky] error at `{\"all\"}`: bad",
        "//~ [javac] [Picky] error: bad //~ [ecj] [Picky] error: bad",
        ";//~^ error at `{\"all\"}`: bad"
      })
  void theRightProcessorAndPlacePass(String marker) {
    assertThat(compile(TestCompiler.javac(), marker)).matchesMarkers();
    assertThat(compile(TestCompiler.ecj().withOptions("-nowarn"), marker)).matchesMarkers();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "//~ error at `size`: bad | that points at `size` at A.java:2",
        "//~ error at `size`: bad | (from Picky, at `{\"all\"}) int size();`)",
        "//~ [Pickey] error: bad | Did you mean Picky?",
        "//~ [ecj] [Pickey] error: bad | is neither a compiler nor one of the processors",
        "//~ [jvac] error: bad | Did you mean javac?",
        "//~ error at `bad`: bad | A marker points at `bad`, which is not in A.java:2",
        "//~ error at `(`: bad | stands more than once",
        "//~? error at `size`: bad | Malformed marker at A.java:2",
      })
  void anyOtherFails(String marker, String message) {
    assertThatThrownBy(() -> assertThat(compile(TestCompiler.javac(), marker)).matchesMarkers())
        .hasMessageContaining(message);
  }

  @Test
  void theCompilersOwnErrorIsNotTheProcessors() {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(Picky::new)
            .compile(Source.of("record R(Missing m) {} //~ [Picky] error: Missing"));
    assertThatThrownBy(() -> assertThat(compilation).matchesMarkers())
        .hasMessageContainingAll("an error containing \"Missing\" from Picky", "from javac itself");
  }
}
