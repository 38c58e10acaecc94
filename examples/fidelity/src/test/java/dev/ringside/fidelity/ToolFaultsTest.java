package dev.ringside.fidelity;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedSourceVersion;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.junit.jupiter.api.Test;

/**
 * Faults that other test tools have had. That of tests in a named module needs a JVM of its own,
 * and is in the framework's OtherJvmTest.
 */
final class ToolFaultsTest {
  private static final Source X = Source.of("class X {}");
  private static final Source A =
      Source.of("public class A {\n  public static int answer() {\n    return 42;\n  }\n}");

  @SupportedAnnotationTypes("*")
  @SupportedSourceVersion(SourceVersion.RELEASE_8)
  static class Old extends AbstractProcessor {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return false;
    }
  }

  @Test
  void comparingNeedsNoJvmFlag() {
    assertThat(ManagementFactory.getRuntimeMXBean().getInputArguments())
        .noneMatch(flag -> flag.startsWith("--add-"));
    assertThat(SourceComparison.standard().compare(X, Source.of("class X { }"))).isEmpty();
  }

  @Test
  void anExtraFileIsNamed() {
    assertThatThrownBy(
            () -> assertThat(generating(A, Source.of("class B {}"))).generatedExactly("A"))
        .hasMessageContaining("Unexpected: B.java");
  }

  @Test
  void aWrongLineIsShownAsThatLine() {
    assertThatThrownBy(() ->
            assertThat(generating(A))
                .generatedSource("A")
                .isEquivalentTo(A.text().replace("42", "43")))
        .hasMessageContainingAll("expected 3 | return 43;", "actual   3 | return 42;");
  }

  @Test
  void aGeneratedClassCanBeCalled() throws Exception {
    assertThat(generating(A).classLoader().loadClass("A").getMethod("answer").invoke(null))
        .isEqualTo(42);
  }

  @Test
  void descriptorsStayFlatOverTwoThousandCompilations() {
    File descriptors = new File("/proc/self/fd");
    assumeTrue(descriptors.isDirectory());
    Source usesJars =
        Source.of("class X { dagger.Lazy<com.google.common.base.Optional<String>> field; }");
    assertThat(TestCompiler.javac().compile(usesJars).succeeded()).isTrue();
    int before = descriptors.list().length;
    for (int i = 0; i < 2_000; i++) {
      assertThat(TestCompiler.javac().compile(usesJars)).succeeded();
    }
    // The JVM itself opens a file for a moment now and then, as when it reads a container's limits.
    int after = IntStream.generate(() -> descriptors.list().length).limit(100).min().orElseThrow();
    assertThat(after).isLessThanOrEqualTo(before);
  }

  @ProcessorTest(code = "class X {}")
  void elementsAndTypesLiveThroughoutATest(Elements elements, Types types) {
    TypeMirror list =
        types.erasure(
            elements.getTypeElement("java.util.concurrent.CopyOnWriteArrayList").asType());
    assertThat(types.isAssignable(list, elements.getTypeElement("java.util.RandomAccess").asType()))
        .isTrue();
  }

  @Test
  void aFilersUriLeadsToItsOtherFiles() throws IOException {
    TestCompiler.javac()
        .inspect(
            X,
            model -> {
              Filer filer = model.environment().getFiler();
              filer
                  .createResource(CLASS_OUTPUT, "", "first.txt")
                  .openWriter()
                  .append("one")
                  .close();
              Path second = Path.of(filer.createResource(CLASS_OUTPUT, "", "second.txt").toUri());
              assertThat(Files.readString(second.resolveSibling("first.txt"))).isEqualTo("one");
            });
  }

  @Test
  void theSourceVersionWarningNamesTheProcessor() {
    assertThat(TestCompiler.javac().withProcessors(Old::new).compile(X))
        .hadWarningCount(1)
        .hadWarningContaining("'" + Old.class.getName() + "'");
  }

  @Test
  void crlfIsEqualAsTextAndShownAsBytes() {
    GeneratedFileAssert file =
        assertThat(generating(Source.at("a.txt", "a\r\nb\r\n")))
            .generatedFile("a.txt")
            .hasText("a\nb\n");
    assertThatThrownBy(() -> file.hasBytes("a\nb\n".getBytes(UTF_8)))
        .hasMessageContainingAll("only in its line ends", "a\\nb\\n", "a\\r\\nb\\r\\n");
  }

  @Test
  void findingOrCallingNoProcessorDoesNotPass() {
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            TestCompiler.javac()
                .withProcessorPath(Subject.jar("auto-value-annotations"))
                .compile(X))
        .withMessageContaining("No processor was found");
    assertThatThrownBy(() ->
            assertThat(Subject.MAPSTRUCT.on(TestCompiler.javac()).compile(X)).calledAProcessor())
        .hasMessageContaining("No annotation matched");
  }

  @Test
  void aResultLetsTheCompilerGo() throws InterruptedException {
    List<WeakReference<Object>> parts = new ArrayList<>();
    Compilation result =
        TestCompiler.javac()
            .withProcessors(Old::new)
            .withProcessors(Stub.generating(1, A))
            .inspect(
                X,
                model ->
                    Stream.of(model.environment(), model.type("X"))
                        .forEach(part -> parts.add(new WeakReference<>(part))));
    for (int i = 0; i < 50 && parts.stream().anyMatch(part -> part.get() != null); i++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(parts).hasSize(2).allMatch(part -> part.get() == null);
    assertThat(result).hadWarningCount(1).generatedExactly("A");
  }

  private static Compilation generating(Source... files) {
    return TestCompiler.javac().withProcessors(Stub.generating(1, files)).compile(X);
  }
}
