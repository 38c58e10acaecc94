package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.testkit.engine.EventConditions.finishedWithFailure;

import dev.ringside.source.Source;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.opentest4j.AssertionFailedError;

final class ExtensionTest {
  @TempDir Path reports;

  static Stream<Named<Method>> samples() {
    return Stream.of(
            Samples.Outcomes.class,
            Samples.Declarations.class,
            Samples.Models.class,
            Samples.Defaults.class,
            Samples.Defaults.Inner.class,
            Samples.Misuse.class,
            StrictSamples.Crashes.class,
            StrictSamples.Helpers.class,
            StrictSamples.Accidents.class,
            StrictSamples.AuditedClass.class,
            StrictSamples.Injected.class,
            StrictSamples.Misuse.class,
            ScopeSamples.Masked.class,
            ScopeSamples.OnlyAComparison.class,
            ScopeSamples.Transcripts.class)
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(method -> AnnotationSupport.isAnnotated(method, Testable.class))
        .map(method -> Named.of(method.getName(), method));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void endsAsItSays(Method sample) {
    Results results = Runs.of(sample.getDeclaringClass(), sample.getName(), reports);
    List<String> failures = results.failures.stream().map(Runs::printed).toList();
    Samples.Fails fails = sample.getAnnotation(Samples.Fails.class);
    if (fails == null) {
      assertThat(failures).isEmpty();
      assertThat(results.passed).isNotEmpty();
      assertThat(results.aborted).isEmpty();
      assertThat(Source.fromFolder(reports)).isEmpty();
    } else {
      assertThat(failures).singleElement().asString().contains(fails.value());
      if (!sample.getDeclaringClass().getSimpleName().equals("Misuse")) {
        assertThat(failures.get(0))
            .containsOnlyOnce("   phases: ")
            .containsOnlyOnce("Report: file:");
      }
    }
  }

  @Test
  void eachCaseIsANamedTest() {
    assertThat(several("goodCases").passed)
        .containsExactlyInAnyOrder("plain", "rejected", "with option");
    assertThat(several("auditedCaseMatrix").passed)
        .hasSize(6)
        .contains("plain [ecj]", "rejected [javac]");
  }

  @Test
  void eachBadCaseFailsOnItsOwn() {
    assertThat(several("badCases").failures)
        .map(Throwable::getMessage)
        .satisfiesExactlyInAnyOrder(
            message -> assertThat(message).contains("Differs: XTag.java"),
            message ->
                assertThat(message)
                    .contains("cases/bad/misnamed holds inputs. Did you mean input?"),
            message ->
                assertThat(message).contains("cases/bad/new/expected, but there is no such folder"),
            message ->
                assertThat(message).contains("cases/bad/sourceless has no Java source in input/"));
  }

  @Test
  void aMatrixHasOneInvocationForEachCell() {
    Results tests = several("matrix");
    assertThat(tests.passed).containsExactlyInAnyOrder("ecj, release 8", "javac, release 8");
    assertThat(tests.skipped).containsExactlyInAnyOrder("ecj, release 99", "javac, release 99");
  }

  @Test
  void anAssumptionInARoundAborts() {
    assertThat(several("assumption").aborted).hasSize(1);
    assertThat(Source.fromFolder(reports)).isEmpty();
  }

  @Test
  void aFailureKeepsItsTypeAndItsTexts() {
    assertThat(Runs.of(Samples.Outcomes.class, "bodyFails", reports).failures)
        .singleElement()
        .isInstanceOf(IOException.class);
    AssertionFailedError failure =
        (AssertionFailedError)
            Runs.of(Samples.Declarations.class, "goldenDiffers", reports).failures.get(0);
    assertThat(failure.getExpected().getStringRepresentation()).contains("\"none\"");
    assertThat(failure.getActual().getStringRepresentation()).contains("\"v1\"");
  }

  @Test
  void aFailureLinksToItsPublishedReport() {
    Results results = Runs.of(Samples.Declarations.class, "goldenDiffers", reports);
    String link = Runs.printed(results.failures.get(0)).replaceAll("(?s).*Report: (\\S+).*", "$1");
    assertThat(Path.of(URI.create(link)))
        .content(UTF_8)
        .contains(
            "Declarations › goldenDiffers() › javac", "<h2>Failure</h2>", "<h2>Difference</h2>");
    assertThat(results.reportEntries).hasSize(1);
    boolean takesFiles =
        !Test.class.getPackage().getImplementationVersion().matches("5\\.1[01]\\..*");
    assertThat(Source.fromFolder(reports))
        .filteredOn(file -> file.path().startsWith("published/"))
        .hasSize(takesFiles ? 1 : 0);
  }

  @Test
  void theLinkStaysWhereJUnitCannotPublishFiles() {
    // The test kit gives JUnit no folder for files.
    EngineTestKit.engine("junit-jupiter")
        .selectors(selectMethod(Samples.Declarations.class, "goldenDiffers"))
        .configurationParameter("ringside.report.dir", reports.toString())
        .execute()
        .testEvents()
        .assertThatEvents()
        .haveExactly(
            1,
            finishedWithFailure(
                new Condition<>(
                    failure -> Runs.printed(failure).contains("Report: file:"), "a link")));
  }

  @Test
  void aClassFailsForADeclarationThatReachesNoTest() {
    assertThat(Runs.ofClass(StrictSamples.NothingToAudit.class, reports).failures)
        .singleElement()
        .asString()
        .contains("NothingToAudit has @Audited, but no @ProcessorTest whose fixture");
    assertThat(Runs.ofClass(StrictSamples.NoFixture.class, reports).failures)
        .singleElement()
        .asString()
        .contains("NoFixture has sources in @CompileWith, but no fixture");
  }

  @Test
  void aClassFailsForATestThatJUnitWouldDrop() {
    Results results = Runs.ofClass(StrictSamples.Dropped.class, reports);
    assertThat(results.passed).hasSize(1);
    assertThat(results.failures)
        .singleElement()
        .asString()
        .contains("Dropped.dropped is private, static or returns a value");
  }

  @Test
  void reportsCanBeHadForAllTestsOrNone() {
    Runs.of(Samples.Outcomes.class, "bodyFails", reports, Map.of("ringside.report", "none"));
    assertThat(Source.fromFolder(reports)).isEmpty();
    Runs.of(Samples.Declarations.class, "audited", reports, Map.of("ringside.report", "all"));
    assertThat(Source.fromFolder(reports.resolve("own")))
        .singleElement()
        .extracting(Source::text)
        .asString()
        .contains("RERUN passed");
    assertThat(
            Runs.of(
                    Samples.Outcomes.class,
                    "emptyBody",
                    reports,
                    Map.of("ringside.report", "always"))
                .failures
                .get(0))
        .hasMessageContaining("must be all, failed or none");
  }

  private Results several(String method) {
    return Runs.of(Samples.Several.class, method, reports);
  }
}
