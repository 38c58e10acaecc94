package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.junit.CompilerKind.JAVAC;
import static dev.ringside.junit.CompilerKind.KAPT;
import static dev.ringside.junit.CompilerKind.KSP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.ringside.TestCompiler;
import dev.ringside.junit.Claim;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.result.Compilation;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.util.Elements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

final class JunitTest {
  private static final String POINT = "package demo\n@dev.ringside.kotlin.Named class Point";
  private static final String JAVA = "package demo; @dev.ringside.kotlin.Named class Point {}";

  @TempDir Path reports;

  @Test
  void casesRunOnEachCompilerWithItsOverridesAndMarkers() {
    EngineExecutionResults results = run(sample("cases"));
    assertThat(failuresOf(results)).isEmpty();
    assertThat(namesOf(results.testEvents().succeeded()))
        .containsExactly(
            "java [javac]",
            "java [kapt]",
            "java [ksp]",
            "kotlin [kapt]",
            "kotlin [ksp]",
            "marked [javac]",
            "marked [kapt]",
            "marked [ksp]");
  }

  @ParameterizedTest
  @CsvSource({
    "kaptByDefault, kapt",
    "kspByDefault, ksp",
    "injected, ksp",
    "model, javac",
    "oneFactoryForAll, javac kapt ksp"
  })
  void aTestPasses(String sample, String compilers) {
    EngineExecutionResults results = run(sample(sample));
    assertThat(failuresOf(results)).isEmpty();
    assertThat(namesOf(results.testEvents().succeeded())).containsExactly(compilers.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wrongKotlin         | expected `"Line"`, but found `"Point"`
          unmarkedError       | only classes
          failingCheck        | The check demo.Source1Kt.adds failed
          markerInOwnFixture  | never said
          stepsWithoutATool   | has a case with steps/, but no build tool is modelled with kapt or KSP
          idleProviders       | has providers for ksp, but never runs on it
          idleProcessors      | has processors, which KSP cannot run
          kspWithoutProviders | runs on KSP, but has no providers
          javacWithoutWork    | has only providers, which run on KSP alone
          noProvider          | names java.lang.String in providers, but it is no SymbolProcessorProvider
          providerFromFactory | got a provider from both(), but never runs on KSP
          claimsUnderKsp      | KSP has no claims
          onlyAModel          | would be skipped altogether. A model test needs live elements
          kotlinOnJavac       | To compile Kotlin, use
          """)
  void aTestFails(String sample, String message) {
    assertThat(failuresOf(run(sample(sample)))).singleElement().asString().contains(message);
  }

  @Test
  void providersThatNoTestOfTheirClassRunsAreRefused() {
    assertThat(failuresOf(run(selectClass(WithoutKsp.class))))
        .singleElement()
        .asString()
        .contains("has providers, but no test that runs on KSP");
  }

  private static DiscoverySelector sample(String name) {
    Method method =
        Stream.of(Samples.class.getDeclaredMethods())
            .filter(one -> one.getName().equals(name))
            .findFirst()
            .orElseThrow();
    return selectMethod(Samples.class, method);
  }

  private EngineExecutionResults run(DiscoverySelector tests) {
    return EngineTestKit.engine("junit-jupiter")
        .configurationParameter("ringside.report.dir", reports.toString())
        .selectors(tests)
        .execute();
  }

  private static List<String> namesOf(Events events) {
    return events.map(event -> event.getTestDescriptor().getDisplayName()).toList();
  }

  private static List<String> failuresOf(EngineExecutionResults results) {
    return results
        .allEvents()
        .failed()
        .map(event ->
            event
                .getRequiredPayload(TestExecutionResult.class)
                .getThrowable()
                .orElseThrow()
                .toString())
        .toList();
  }

  @Processors(value = NameProcessor.class, providers = NameProvider.class)
  static final class WithoutKsp {
    @ProcessorTest(code = JAVA)
    void onJavac() {}
  }

  @Processors(value = NameProcessor.class, providers = NameProvider.class)
  static final class Samples {
    @ProcessorTest(
        cases = "cases",
        compilers = {JAVAC, KAPT, KSP})
    void cases() {}

    @ProcessorTest(kotlin = POINT)
    void kaptByDefault(Compilation compilation) {
      assertThat(compilation).generatedExactly("demo.PointName");
      assertThat(compilation.sources()).hasToString("[demo/Point.kt]");
    }

    @ProcessorTest(providers = NameProvider.class, kotlin = POINT, options = "ksp:-Asuffix=Title")
    void kspByDefault(Compilation compilation) {
      assertThat(compilation).generatedExactly("demo.PointTitle");
    }

    @ProcessorTest(compilers = KSP)
    void injected(TestCompiler compiler) {
      assertThat(compiler.compile(Fixtures.POINT)).generatedExactly("demo.PointName");
    }

    @ProcessorTest(compilers = {JAVAC, KAPT})
    void model(Elements elements) {
      assertThat(elements.getTypeElement("kotlin.Unit")).isNotNull();
    }

    @ProcessorTest(
        factory = "both",
        code = JAVA,
        compilers = {JAVAC, KAPT, KSP})
    void oneFactoryForAll(Compilation compilation) {
      assertThat(compilation).generatedExactly("demo.PointName");
    }

    @ProcessorTest(kotlin = POINT, compilers = KSP, expected = "wrong")
    void wrongKotlin() {}

    @ProcessorTest(kotlin = "@dev.ringside.kotlin.Named fun move() {}")
    void unmarkedError() {}

    @ProcessorTest(
        kotlin = {
          "package demo\nimport dev.ringside.FixtureCheck as Run\n@Run fun adds() = check(1 + 1 == 3)",
          POINT
        })
    void failingCheck() {}

    @ProcessorTest(compilers = KAPT)
    void markerInOwnFixture(TestCompiler compiler) {
      assertThat(
              compiler.compile(
                  Fixtures.kotlin("Point", "@Named class Point //~ warning: never said")))
          .succeeded();
    }

    @ProcessorTest(cases = "stepped", compilers = KAPT)
    void stepsWithoutATool() {}

    @ProcessorTest(processors = NameProcessor.class, providers = NameProvider.class, code = JAVA)
    void idleProviders() {}

    @ProcessorTest(
        processors = NameProcessor.class,
        providers = NameProvider.class,
        code = JAVA,
        compilers = KSP)
    void idleProcessors() {}

    @ProcessorTest(
        processors = NameProcessor.class,
        code = JAVA,
        compilers = {JAVAC, KSP})
    void kspWithoutProviders() {}

    @ProcessorTest(
        providers = NameProvider.class,
        code = JAVA,
        compilers = {JAVAC, KSP})
    void javacWithoutWork() {}

    @ProcessorTest(providers = String.class, code = JAVA)
    void noProvider() {}

    @ProcessorTest(factory = "both", code = JAVA)
    void providerFromFactory() {}

    @ProcessorTest(
        code = JAVA,
        compilers = {JAVAC, KSP},
        claims = @Claim(by = NameProcessor.class, annotations = Named.class))
    void claimsUnderKsp() {}

    @ProcessorTest(compilers = KAPT)
    void onlyAModel(Elements elements) {}

    @ProcessorTest(kotlin = POINT, compilers = JAVAC)
    void kotlinOnJavac() {}

    List<Object> both() {
      return List.of(new NameProcessor(), new NameProvider());
    }
  }
}
