package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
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
