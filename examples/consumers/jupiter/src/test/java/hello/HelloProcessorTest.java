package hello;

import static dev.ringside.assertj.RingsideAssertions.assertThat;

import dev.ringside.junit.Audited;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.result.Compilation;

@Processors(HelloProcessor.class)
class HelloProcessorTest {
  @ProcessorTest(code = "@hello.Hello class World {}")
  void generatesAGreeter(Compilation compilation) {
    assertThat(compilation)
        .generatedSource("greeters.WorldGreeter")
        .isEquivalentTo("package greeters; class WorldGreeter { String text = \"Hello\"; }");
  }

  @Audited
  @ProcessorTest(cases = "cases")
  void cases() {}
}
