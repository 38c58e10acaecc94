package hello;

import static dev.ringside.truth.CompilationSubject.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import org.junit.Test;

public class HelloProcessorTest {
  @Test
  public void generatesAGreeter() {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(HelloProcessor::new)
            .compile(Source.of("@hello.Hello class World {}"));

    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("greeters.WorldGreeter")
        .containsMembers("String text = \"Hello\";");
    assertThat(compilation).matchesGoldenFolder("cases/world/expected");
  }
}
