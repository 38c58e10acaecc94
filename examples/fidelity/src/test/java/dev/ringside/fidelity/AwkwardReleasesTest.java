package dev.ringside.fidelity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.immutables.processor.ProxyProcessor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The checks with awkward inputs on released processors. The folder {@code findings} lists what
 * they find, with the inputs, and command-line javac confirms each.
 */
final class AwkwardReleasesTest {
  private static final Map<Release, AuditReport> REPORTS = new EnumMap<>(Release.class);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void itsFindingsAreThoseListedAndJavacConfirmsThem(Release release) throws Exception {
    AuditReport report = reportOn(release);
    String found =
        report.findings().stream().map(AwkwardReleasesTest::listed).collect(joining("\n"));
    Path copy = Files.createDirectories(Path.of("target", "findings")).resolve(release + ".txt");
    Files.writeString(copy, found);

    assertThat(report.blocked()).isEmpty();
    assertThat(report.compilations()).isLessThanOrEqualTo(48);
    for (Finding finding : report.findings()) {
      confirm(finding, release.onTheCommandLine(folder, finding.input(), finding.options()));
    }
    assertThat(found)
        .as("the findings, of which %s is a copy", copy)
        .isEqualToNormalizingNewlines(listedFor(release));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DSL_JSON        |            | LINT    | the lint category rawtypes    | found raw type
          JBOSS_LOGGING   |            | SHAPES  | a type in the default package | Exception
          AVAJE_JSONB     |            | SHAPES  | a type in the default package | error
          AUTO_VALUE      |            | NAMES   | for a type named Builder      | AutoValue_Item.java
          RECORD_BUILDER  |            | NAMES   | a member named build          | build()
          IMMUTABLES_2_10 | IMMUTABLES | SHAPES  | a type-use annotation         | Nullable
          JILT_1_6        | JILT       | RELEASE | release 8                     | javax.annotation.processing
          """)
  void aKnownFaultIsFlaggedAndItsFixIsNot(
      Release faulty, Release fixed, Check check, String variation, String evidence)
      throws IOException {
    Predicate<Finding> isTheFault =
        finding -> finding.check() == check && finding.variation().endsWith(variation);

    assertThat(reportOn(faulty).findings())
        .filteredOn(isTheFault)
        .singleElement()
        .satisfies(finding -> assertThat(finding.evidence()).contains(evidence));
    if (fixed != null) {
      assertThat(reportOn(fixed).notRun()).doesNotContainKey(check);
      assertThat(reportOn(fixed).findings()).noneMatch(isTheFault);
    }
  }

  @Test
  void jmhRefusesTheDefaultPackageOnPurpose() throws Exception {
    Source race =
        Source.of(
            "public class Race { @org.openjdk.jmh.annotations.Benchmark public void lap() {} }");

    assertThat(Release.JMH.onTheCommandLine(folder, List.of(race), List.of()).printed())
        .contains("should have package other than default");
    assertThat(reportOn(Release.JMH).passed()).contains(Check.SHAPES);
  }

  /** It looks only once in a JVM for Guava and for {@code @Generated}. */
  @Test
  void whatImmutablesRemembersFromAnEarlierCompilationIsNoFinding() {
    TestCompiler compiler = TestCompiler.javac().withProcessors(ProxyProcessor::new);
    AuditReport report =
        Audit.of(compiler, Subject.IMMUTABLES.sources())
            .only(Check.SHAPES, Check.RELEASE, Check.DEPENDENCIES)
            .run();

    assertThat(report.passed()).as(report.toString()).contains(Check.RELEASE, Check.DEPENDENCIES);
    assertThat(report.findings()).noneMatch(finding -> finding.variation().contains("module"));
  }

  /** These have the most findings, each of which costs compilations. */
  @ParameterizedTest
  @EnumSource(names = {"AUTO_PIPELINE", "AUTO_VALUE", "AVAJE_JSONB", "RECORD_BUILDER"})
  void aWholeAuditTakesAtMost80Compilations(Release release) {
    assertThat(release.audit().run().compilations()).isLessThanOrEqualTo(80);
  }

  /** A release that does otherwise on some JDK has a list for it. */
  private static String listedFor(Release release) {
    String ofThisJdk = "findings/jdk-" + Runtime.version().feature() + "/" + release + ".txt";
    boolean isThere = AwkwardReleasesTest.class.getResource("/" + ofThisJdk) != null;
    return Source.fromResource(isThere ? ofThisJdk : "findings/" + release + ".txt").text();
  }

  private static AuditReport reportOn(Release release) throws IOException {
    if (!REPORTS.containsKey(release)) {
      REPORTS.put(
          release,
          release.audit(Check.NAMES, Check.SHAPES, Check.LINT, Check.RELEASE, Check.DEPENDENCIES));
    }
    return REPORTS.get(release);
  }

  private static void confirm(Finding finding, PlainBuild build) {
    String shown = finding + "\n" + build.printed();
    assertThat(build.succeeded()).as(shown).isEqualTo(finding.harm() != Finding.Harm.BROKEN_BUILD);
    if (finding.harm() == Finding.Harm.WRONG_OUTPUT) {
      List<String> generated =
          build.files().keySet().stream().filter(path -> !path.endsWith(".class")).toList();
      // Of two namesakes, one gets its file.
      assertThat(generated)
          .as(shown)
          .hasSize(finding.variation().endsWith("one simple name") ? 1 : 0);
      assertThat(build.printed()).doesNotContain("proc.messager");
    } else if (finding.variation().startsWith("crashes")) {
      assertThat(build.printed()).as(shown).containsPattern("\\w(Exception|Error)\\b");
    } else {
      // The evidence starts with the change, and then with the generated file that is at fault.
      String file = finding.evidence().replaceFirst("(?s)[^\n]*\n(?:[^:]*/)?([^:/]*):.*", "$1");
      assertThat(finding.input()).noneMatch(input -> Path.of(input.path()).endsWith(file));
      assertThat(build.printed().lines())
          .as(shown)
          .anyMatch(line ->
              line.startsWith(file + ":")
                  && line.contains(build.succeeded() ? "compiler.warn" : "compiler.err"));
    }
  }

  private static String listed(Finding finding) {
    return finding.check()
        + ": "
        + finding.variation()
        + "\n"
        + finding.input().stream()
            .map(file -> "  " + file.text().strip().replaceAll("\\s+", " ") + "\n")
            .collect(joining());
  }
}
