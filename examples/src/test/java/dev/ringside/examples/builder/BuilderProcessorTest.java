package dev.ringside.examples.builder;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.junit.CompilerKind.ECJ;
import static dev.ringside.junit.CompilerKind.JAVAC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.junit.Audited;
import dev.ringside.junit.ElementNamed;
import dev.ringside.junit.Outcome;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import javax.lang.model.element.VariableElement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Processors(BuilderProcessor.class)
class BuilderProcessorTest {
  @ProcessorTest(
      code =
          """
          package demo;
          import dev.ringside.examples.builder.Builder;
          @Builder public record Point(int x, int y) {}
          """)
  void generatesABuilder(Compilation compilation) {
    assertThat(compilation)
        .generatedSource("demo.PointBuilder")
        .containsMembers("public Point build() { return new Point(x, y); }");
  }

  @ProcessorTest(
      code =
          """
          import dev.ringside.examples.builder.Builder;
          @Builder interface Shape {} //~ error: only applies to records
          """)
  void rejectsInterfaces() {}

  @ProcessorTest(cases = "builder")
  void goldenCases() {}

  @ProcessorTest(sources = "builder/point/input")
  void theBuilderRuns(Compilation compilation) throws ReflectiveOperationException {
    Class<?> type = compilation.classLoader().loadClass("demo.PointBuilder");
    Object builder = type.getConstructor().newInstance();
    type.getMethod("x", int.class).invoke(builder, 3);
    assertThat(type.getMethod("build").invoke(builder)).hasToString("Point[x=3, y=0]");
  }

  @ProcessorTest(
      sources = "builder/point/input",
      expected = "builder/point/expected",
      compilers = {JAVAC, ECJ},
      releases = {17, 21, 25})
  void givesTheSameOutputEverywhere() {}

  @Audited
  @ProcessorTest(cases = "builder")
  void hasNoHiddenFaults() {}

  @ProcessorTest(
      code = "class Holder { java.util.List<? extends Missing[]> late; int[] known; }",
      outcome = Outcome.FAILURE)
  void findsMissingTypesAtAnyDepth(
      @ElementNamed("Holder#late") VariableElement late,
      @ElementNamed("Holder#known") VariableElement known) {
    assertThat(Resolution.isResolved(late.asType())).isFalse();
    assertThat(Resolution.isResolved(known.asType())).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "enum", "@interface"})
  void rejectsOtherTypes(String kind, TestCompiler compiler) {
    Source source = Source.of("@" + Builder.class.getName() + " " + kind + " X {}");
    assertThat(compiler.compile(source)).failed().hadErrorContaining("only applies to records");
  }
}
