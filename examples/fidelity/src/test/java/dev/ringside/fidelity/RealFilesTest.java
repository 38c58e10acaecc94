package dev.ringside.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Processors that look for files on the real disk find them under the default settings. */
final class RealFilesTest {
  @Test
  void jbossLoggingFindsATranslation(@TempDir Path folder) throws Exception {
    Source texts =
        Source.of(
            """
            package shop;
            import org.jboss.logging.annotations.*;
            @MessageBundle(projectCode = "") interface Texts { @Message("Hello") String hello(); }
            """);
    Source german = Source.at("shop/Texts.i18n_de.properties", "hello=Hallo\n");
    List<Path> jars =
        List.of(
            Subject.release("jboss-logging-processor-3.0.4.Final"),
            Subject.release("jboss-logging-annotations-3.0.4.Final"),
            Subject.release("jdeparser-2.0.3.Final"),
            Subject.jar("jboss-logging-3"));
    String undated = "-Aorg.jboss.logging.tools.addGeneratedAnnotation=false";

    Compilation result =
        TestCompiler.javac()
            .withClassPath(jars.toArray(Path[]::new))
            .withProcessorPath(jars.toArray(Path[]::new))
            .withOptions(undated)
            .compile(texts, german);
    PlainBuild plain =
        PlainBuild.javac(
            folder, List.of(texts, german), jars, undated, "-cp", PlainBuild.joined(jars));

    assertThat(plain.files()).as(plain.printed()).containsKey("shop/Texts_$bundle_de.java");
    List<Source> output = new ArrayList<>(result.classFiles());
    output.add(german);
    result.generatedFiles().forEach(file -> output.add(file.content()));
    assertThat(PlainBuild.comparable(output)).as(result.transcript()).isEqualTo(plain.files());
  }

  @Test
  void lombokFindsItsConfiguration() {
    Compilation result =
        Subject.LOMBOK
            .on(TestCompiler.javac())
            .compile(
                Source.at("lombok.config", "lombok.accessors.fluent = true\n"),
                Source.of(
                    "package shop; @lombok.Getter class A { int x; int y() { return x(); } }"));
    assertThat(result.succeeded()).as(result.transcript()).isTrue();
  }
}
