package dev.ringside.fidelity;

import static dev.ringside.fidelity.Subject.release;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The audit on real processors. Plain javac confirms each finding. */
final class RealAuditTest {
  @TempDir Path folder;

  @Test
  void itTellsAutoValue172From173() {
    Function<String, AuditReport> audit =
        version ->
            Audit.of(
                    TestCompiler.javac().withProcessorPath(release("auto-value-" + version)),
                    Source.fromResourceFolder("fixtures/auto-value-inherited"))
                .only(Check.LATE_TYPES)
                .run();
    assertThat(audit.apply("1.7.2").findings())
        .singleElement()
        .asString()
        .contains("with shop/Stocked.java generated", "does not correspond to a property");
    assertThat(audit.apply("1.7.3").passed()).containsExactly(Check.LATE_TYPES);
    assertThat(FindingsPage.checksThatFlag("AutoValue 1.7.2")).isEqualTo("LATE_TYPES");
  }

  @Test
  void itTellsMapStruct11From12() {
    Function<String, AuditReport> audit =
        version -> {
          Path api = release("mapstruct-" + version);
          TestCompiler compiler =
              TestCompiler.javac()
                  .withClassPath(api)
                  .withProcessorPath(release("mapstruct-processor-" + version), api);
          return Audit.of(compiler, Subject.MAPSTRUCT.sources())
              .only(Check.RERUN, Check.LOCALE)
              .run();
        };
    assertThat(audit.apply("1.1.0.Final").findings())
        .singleElement()
        .asString()
        .contains("LOCALE", "Turkish", "Invoice ınvoice");
    assertThat(audit.apply("1.2.0.Final").passed()).containsExactly(Check.RERUN, Check.LOCALE);
    assertThat(FindingsPage.checksThatFlag("MapStruct 1.1.0.Final")).isEqualTo("LOCALE");
  }

  @Test
  void itNamesTheOrderOfLombokAndMapStructThatBreaks() throws Exception {
    Path lombok = Subject.jar("lombok-1");
    Path mapStruct = Subject.jar("mapstruct-processor");
    List<Source> sources = Subject.LOMBOK_MAPSTRUCT.sources();
    assertThat(
            Audit.of(TestCompiler.javac().withProcessorPath(lombok, mapStruct), sources)
                .only(Check.PROCESSOR_ORDER)
                .run()
                .findings())
        .singleElement()
        .asString()
        .contains(
            "in the order MappingProcessor, AnnotationProcessor, ClaimingProcessor", "setName");
    assertThat(FindingsPage.checksThatFlag("Lombok with MapStruct, without their binding"))
        .isEqualTo("PROCESSOR_ORDER");
    assertThat(PlainBuild.javac(folder, sources, List.of(mapStruct, lombok)).files())
        .isNotEqualTo(PlainBuild.javac(folder, sources, List.of(lombok, mapStruct)).files());
  }

  @ParameterizedTest
  @CsvSource({
    "AUTO_VALUE, AutoValue 1.11.1, LATE_TYPES LOCALE",
    "AUTO_SERVICE, AutoService 1.1.1, LATE_TYPES PLATFORM",
    "DAGGER, Dagger 2.61, ''",
    "MAPSTRUCT, MapStruct 1.7.0, PLATFORM",
    "IMMUTABLES, Immutables 2.12.3, LATE_TYPES",
    "VALIDATOR, Hibernate Validator 9.2.0.Final, ''",
    "VALIDATOR_ERRORS, Hibernate Validator 9.2.0.Final, ''",
    "AUTO_PIPELINE, auto-pipeline 0.2.0, PRECOMPILED_TYPES LATE_TYPES",
    "LOMBOK, Lombok 1.18.48, STARVATION",
    "LOMBOK_MAPSTRUCT, Lombok with MapStruct, RERUN LATE_TYPES PLATFORM",
    "TREES, , WRAPPED_ENVIRONMENT"
  })
  void currentReleases(Subject subject, String title, String checks) throws Exception {
    // Awkward inputs and second builds have tests of their own.
    AuditReport report =
        Audit.of(subject.on(TestCompiler.javac()), subject.sources())
            .waiving(
                Check.NAMES,
                Check.SHAPES,
                Check.LINT,
                Check.RELEASE,
                Check.DEPENDENCIES,
                Check.INCREMENTAL,
                Check.REBUILD)
            .run();
    assertThat(
            report.findings().stream().map(finding -> finding.check().name()).collect(joining(" ")))
        .as(report.toString())
        .isEqualTo(checks);
    if (title != null) {
      assertThat(FindingsPage.checksThatFlag(title)).isEqualTo(checks);
    }
    assertThat(report.compilations()).isLessThanOrEqualTo(32);
    for (Finding finding : report.findings()) {
      confirm(finding, subject);
    }
  }

  private void confirm(Finding finding, Subject subject) throws Exception {
    List<Source> sources = subject.sources();
    List<Path> path = subject.processorPath();
    switch (finding.check()) {
      case LOCALE ->
          assertThat(PlainBuild.javac(folder, sources, path, "-J-Duser.language=tr").succeeded())
              .isFalse();
      case PLATFORM ->
          assertThat(PlainBuild.javac(folder, sources, path, "-J-Dline.separator=\r\n").files())
              .isNotEqualTo(
                  PlainBuild.javac(folder, sources, path, "-J-Dline.separator=\n").files());
      case RERUN -> {
        // Plain javac compiles only once in a JVM.
        TestCompiler shared = subject.on(TestCompiler.javac()).sharingProcessorPath();
        assertThat(mapperOf(shared, subject)).contains("setName");
        assertThat(mapperOf(shared, subject)).doesNotContain("setName");
      }
      case STARVATION ->
          assertThat(PlainBuild.javac(folder, sources, path, "-XprintProcessorInfo").printed())
              .containsPattern("\\$AnnotationProcessor.*lombok.Data.*true");
      case HYGIENE ->
          assertThat(
                  PlainBuild.javac(folder, sources, path, "-A" + finding.evidence() + "=false")
                      .printed())
              .contains("proc.unmatched.processor.options");
      case WRAPPED_ENVIRONMENT ->
          assertThat(finding.evidence()).contains("Trees.instance"); // Plain javac has no wrapper.
      default -> confirmMovedType(finding, subject);
    }
  }

  private static String mapperOf(TestCompiler compiler, Subject subject) {
    return compiler
        .compile(subject.sources())
        .generatedFile("shop/CatalogueImpl.java")
        .orElseThrow()
        .content()
        .text();
  }

  private void confirmMovedType(Finding finding, Subject subject) throws Exception {
    Source moved =
        subject.sources().stream()
            .filter(source -> finding.variation().contains(source.path()))
            .findFirst()
            .orElseThrow();
    List<Source> rest = subject.sources().stream().filter(source -> !source.equals(moved)).toList();
    List<Path> path = new ArrayList<>(subject.processorPath());
    PlainBuild varied;
    if (finding.check() == Check.LATE_TYPES) {
      path.addAll(
          0, List.of(Subject.jar("test-classes").resolve("late"), Subject.jar("test-classes")));
      String type = moved.path().replace(".java", "").replace('/', '.');
      varied =
          PlainBuild.javac(
              folder,
              rest,
              path,
              "-AlateType=" + type,
              "-AlateFile=" + Files.write(folder.resolve("late"), moved.bytes()));
    } else {
      TestCompiler.javac().compile(moved).writeTo(folder.resolve("library"));
      varied =
          PlainBuild.javac(
              folder,
              rest,
              path,
              "-cp",
              folder.resolve("library/classes")
                  + File.pathSeparator
                  + Subject.jar("auto-pipeline-annotations"));
    }
    assertThat(varied.files())
        .as(varied.printed())
        .containsKey(finding.check() == Check.LATE_TYPES ? moved.path() : "shop/Pricing.class");
    Map<String, String> plain =
        PlainBuild.javac(folder, subject.sources(), subject.processorPath()).files();
    assertThat(plain.keySet())
        .filteredOn(file -> !file.endsWith(".class"))
        .anyMatch(file -> !plain.get(file).equals(varied.files().get(file)));
  }
}
