package dev.ringside.examples;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.FieldSpec;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.examples.builder.BuilderProcessor;
import dev.ringside.javapoet.Poet;
import dev.ringside.junit.Comparison;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import java.nio.file.Path;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples that no other test has. */
@Processors(BuilderProcessor.class)
class ManualTest {
  private final Source point = Source.fromResource("builder/point/input/demo/Point.java");
  private final TestCompiler compiler = TestCompiler.javac().withProcessors(BuilderProcessor::new);
  private final Compilation compilation = compiler.compile(point);

  @Test
  void outputs() {
    assertThat(compilation)
        .succeededWithoutWarnings()
        .generatedExactly("demo.PointBuilder")
        .generatedSource("demo.PointBuilder")
        .wasGeneratedBy(BuilderProcessor.class)
        .wasCreatedInRound(1);
  }

  @Test
  void messages() {
    Source shape = Source.of("@dev.ringside.examples.builder.Builder\ninterface Shape {}");
    assertThat(compiler.compile(shape))
        .failed()
        .hadErrorContaining("only applies to records")
        .from(BuilderProcessor.class)
        .inFile(shape)
        .onLine(2)
        .times(1);
  }

  @Test
  void softly() {
    RingsideSoftAssertions softly = new RingsideSoftAssertions();
    softly.assertThat(compilation).succeeded();
    softly.assertThat(compilation).generatedSource("demo.PointBuilder").text().contains("build()");
    softly.assertAll();
  }

  @Test
  void comparing() {
    SourceComparison comparison =
        SourceComparison.standard().ignoringMemberOrder().ignoringGenerated();
    Source expected = Source.of("class A { int a = 16; void m() {} }");
    Source actual = Source.of("@Generated(\"p\") class A { void m() {} int a = 0x10; }");
    assertThat(comparison.compare(expected, actual)).isEmpty();
  }

  @Test
  void aDifference() {
    Source actual = compilation.generatedSource("demo.PointBuilder").orElseThrow().content();
    Source expected = Source.of(actual.text().replace("(x, y)", "(x, 0)"));
    assertThat(SourceComparison.standard().compare(expected, actual).orElseThrow())
        .hasToString(
            """
            PointBuilder > build() > return: differs (expected line 26, actual line 26)
              expected 26 | return new Point(x, 0);
              actual   26 | return new Point(x, y);
                          |                     ^\
            """);
  }

  @Test
  void members() {
    FieldSpec x = FieldSpec.builder(int.class, "x", Modifier.PRIVATE).build();
    assertThat(compilation)
        .generatedSource("demo.PointBuilder")
        .containsMembers(Poet.member(x), "private int y;");
  }

  @Test
  void golden() {
    assertThat(compilation).matchesGoldenFolder("builder/point/expected");
  }

  @Comparison(ignoringAnnotations = "Generated", masking = "\\d{4}-\\d\\d-\\d\\d")
  @ProcessorTest(cases = "builder")
  void goldenWithMasks() {}

  @ProcessorTest(cases = "builder", compileAhead = true)
  void goldenCasesOnAllCores() {}

  @Test
  void audit() {
    AuditReport report = Audit.of(compiler, point).waiving(Check.LOCALE).run();
    assertThat(report).hasNoFindings().passed(Check.LATE_TYPES, Check.INCREMENTAL);
  }

  @Test
  void model() {
    compiler.inspect(
        point, model -> assertThat(model.element("demo.Point#x").asType()).hasToString("int"));
  }

  @Test
  void library() {
    Source user = Source.of("class User { Object point = new demo.PointBuilder().x(1).build(); }");
    assertThat(TestCompiler.javac().withLibrary(compilation).compile(user)).succeeded();
  }

  @Test
  void anotherJdk() {
    Path jdkHome = Path.of(System.getProperty("java.home"));
    TestCompiler other = TestCompiler.javac(jdkHome).withProcessors(BuilderProcessor::new);
    assertThat(other.compile(point)).succeeded().generatedExactly("demo.PointBuilder");
  }

  @EnabledOnJre(versions = {17, 21, 25})
  @ProcessorTest(
      cases = "builder",
      jdks = {17, 21, 25})
  void onEachJdk() {}

  @Test
  void lateType() {
    Source order = Source.of("@dev.ringside.examples.builder.Builder record Order(Item item) {}");
    Compilation result =
        compiler.withProcessors(Stub.generating(1, Source.of("class Item {}"))).compile(order);
    assertThat(result).succeeded().generatedSource("OrderBuilder").wasCreatedInRound(2);
  }

  @Test
  void report(@TempDir Path folder) {
    HtmlReport.of(compilation).withTitle("Point").writeTo(folder.resolve("point.html"));
    assertThat(folder.resolve("point.html")).content(UTF_8).contains("demo/PointBuilder.java");
  }
}
