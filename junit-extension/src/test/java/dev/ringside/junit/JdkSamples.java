package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.junit.jupiter.api.Test;

/** Run by {@link JdksTest}, for which the tests' own JDK stands in for JDK 98. */
@Processors(Tagger.class)
final class JdkSamples {
  private static final String MARKED = "@dev.ringside.junit.Tagger.Mark class X {}";

  private final String ofTheInstance = "Made" + getClass().getSimpleName();

  @ProcessorTest(
      code = MARKED,
      jdks = {98, 99})
  void oneIsMissing(Compilation result) {
    assertThat(result.generatedSource("XTag")).isPresent();
  }

  @ProcessorTest(
      code = MARKED,
      jdks = {97, 99})
  void allAreMissing() {}

  @ProcessorTest(code = MARKED, jdks = 11)
  void tooOld() {}

  @ProcessorTest(code = MARKED, jdks = 98)
  void model(Elements elements) {}

  @ProcessorTest(code = "@dev.ringside.junit.Tagger.Mark class Crash {}", jdks = 98)
  void crashes() {}

  @ProcessorTest(code = "@dev.ringside.junit.Tagger.Mark class Broken {}", jdks = 98)
  void generatesBrokenCode() {}

  @Test
  @CompileWith(jdks = 98)
  @Processors(factory = "pid")
  void injected(TestCompiler compiler) {
    assertThat(compiler.compile(Source.of(MARKED)).generatedFile("pid").orElseThrow().text())
        .isNotEqualTo(Long.toString(ProcessHandle.current().pid()));
  }

  @ProcessorTest(code = MARKED, jdks = 98)
  @Processors(factory = "stubOfTheInstance")
  void instanceFactory(Compilation result) {
    assertThat(result.generatedSource("MadeJdkSamples")).isPresent();
  }

  @ProcessorTest(code = MARKED, jdks = 98)
  @Processors(factory = "boundToTheInstance")
  void unsendableFactory() {}

  @ProcessorTest(code = MARKED, jdks = 98, outcome = Outcome.CRASH, thrown = AboutAnElement.class)
  @Processors(Objecting.class)
  void throwsWhatCannotBeSent() {}

  @ProcessorTest(code = MARKED, jdks = 98, outcome = Outcome.CRASH, thrown = RuntimeException.class)
  @Processors(Objecting.class)
  void throwsSomethingElse() {}

  /** Its message needs what cannot leave the worker. */
  static final class AboutAnElement extends Error {
    private static final long serialVersionUID = 1L;

    private final transient Element element;

    AboutAnElement(Element element) {
      this.element = element;
    }

    @Override
    public String getMessage() {
      return "bad " + element.getSimpleName();
    }
  }

  @SupportedAnnotationTypes("*")
  static final class Objecting extends Tagger {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      throw new AboutAnElement(round.getRootElements().iterator().next());
    }
  }

  static Stub pid() {
    return Stub.generating(1, Source.at("pid", Long.toString(ProcessHandle.current().pid())));
  }

  Stub stubOfTheInstance() {
    return Stub.generating(1, Source.of("class " + ofTheInstance + " {}"));
  }

  Tagger boundToTheInstance() {
    return new Tagger() {
      @Override
      public String toString() {
        return ofTheInstance;
      }
    };
  }
}
