package dev.ringside.examples.registry;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.Check;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Processors(RegistryProcessor.class)
class RegistryProcessorTest {
  private static final String START = "package demo; import dev.ringside.examples.registry.Plugin;";

  private final Source export = Source.of(START + "@Plugin class Export {}");
  private final Source print = Source.of(START + "@Plugin class Print {}");
  private final Source mail = Source.of(START + "@Plugin class Mail {}");

  @Test
  void underGradleOnlyTheNewSourceIsCompiled(TestCompiler compiler) {
    Build first = Build.with(BuildTool.GRADLE, compiler).of(export, print);
    Build second = first.adding(mail).deleting("demo/Print.java").rebuild();
    assertThat(second)
        .matchesACleanBuild()
        .recompiledExactly("demo/Mail.java")
        .reprocessedExactly("demo.Export");
  }

  @ParameterizedTest
  @EnumSource
  void noToolLosesOrKeepsAnEntry(BuildTool tool, TestCompiler compiler) {
    Build last =
        Build.with(tool, compiler)
            .of(export, print)
            .adding(mail)
            .rebuild()
            .deleting("demo/Print.java")
            .rebuild();
    assertThat(last).matchesACleanBuild();
    assertThat(last.outputFile(RegistryProcessor.FILE).orElseThrow().text())
        .isEqualTo("demo.Export\ndemo.Mail\n");
  }

  @ProcessorTest(cases = "registry")
  void staysRightFromStepToStep() {}

  @Test
  void hasNoHiddenFaults(TestCompiler compiler) {
    assertThat(Audit.of(compiler, export).run())
        .hasNoFindings()
        .passed(Check.INCREMENTAL, Check.REBUILD);
  }

  @Test
  void oneCompilationCanStartFromAnOldOutput(TestCompiler compiler) {
    Compilation compilation =
        compiler
            .withBuildTool(BuildTool.GRADLE)
            .withClassOutput(compiler.compile(export).classFiles())
            .withClassesToProcess("demo.Export")
            .compile(mail);
    assertThat(compilation.generatedFile(RegistryProcessor.FILE).orElseThrow().text())
        .isEqualTo("demo.Export\ndemo.Mail\n");
  }

  /** It lists only what it is offered. */
  @SupportedAnnotationTypes("dev.ringside.examples.registry.Plugin")
  static final class Forgetful extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!annotations.isEmpty()) {
        try (Writer out =
            processingEnv.getFiler().createResource(CLASS_OUTPUT, "", "plugins.txt").openWriter()) {
          for (Element type : round.getElementsAnnotatedWith(Plugin.class)) {
            out.write(type + "\n");
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Test
  void aForgetfulRegistryFailsInTheIde() {
    Build first =
        Build.with(BuildTool.IDE, TestCompiler.javac().withProcessors(Forgetful::new)).of(export);
    assertThatThrownBy(() -> assertThat(first.adding(mail).rebuild()).matchesACleanBuild())
        .hasMessage(
            """
            Expected IntelliJ's step 1 (add demo/Mail.java) to match a clean build.

            plugins.txt is different. Forgetful wrote it in this step, from demo/Mail.java, with the old file there to read.
              line 1: missing (expected line 1, actual line 1)
                expected 1 | demo.Export

            Recompiled: demo/Mail.java
            Removed beforehand: none\
            """);
  }
}
