package dev.ringside.buildtools;

import static dev.ringside.audit.Check.INCREMENTAL;
import static dev.ringside.audit.Check.REBUILD;
import static dev.ringside.audit.Check.WRAPPED_ENVIRONMENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The audit accuses the released processors that a tool breaks, and names that tool alone. */
final class ReleasedProcessorsTest {
  @ParameterizedTest
  @EnumSource(names = {"AUTO_VALUE", "DAGGER", "DSL_JSON", "LOMBOK", "MAPSTRUCT"})
  void thereIsNoFalseAlarm(Audited processor) {
    AuditReport report = audit(processor);
    assertThat(report.passed())
        .as(report.toString())
        .containsExactlyInAnyOrder(INCREMENTAL, REBUILD, WRAPPED_ENVIRONMENT);
    assertThat(report.compilations()).isLessThanOrEqualTo(32);
  }

  @Test
  void springBootLosesADescriptionUnderGradleAndKeepsAnEntryInTheIde() {
    AuditReport report = audit(Audited.SPRING_BOOT);
    assertThat(findings(report, INCREMENTAL))
        .singleElement()
        .asString()
        .contains("in Gradle", "spring-configuration-metadata.json is different", "\"description\"")
        .doesNotContain("Maven", "IntelliJ");
    assertOnlyTheIdeIsNamed(report, "\"server.port\"");
  }

  @Test
  void classindexKeepsADeletedTypeInTheIde() {
    AuditReport report = audit(Audited.CLASSINDEX);
    assertThat(report.notRun()).containsKey(INCREMENTAL);
    assertOnlyTheIdeIsNamed(report, "p.Gzip");
  }

  @Test
  void autoServiceKeepsADeletedProviderInTheIde() {
    AuditReport report = audit(Audited.AUTO_SERVICE);
    assertThat(report.passed()).contains(INCREMENTAL);
    assertOnlyTheIdeIsNamed(report, "p.Gzip");
  }

  private static void assertOnlyTheIdeIsNamed(AuditReport report, String keptEntry) {
    assertThat(report.passed()).contains(WRAPPED_ENVIRONMENT);
    assertThat(findings(report, REBUILD))
        .anySatisfy(text -> assertThat(text).contains("unexpected", keptEntry))
        .allSatisfy(
            text -> assertThat(text).contains("in IntelliJ").doesNotContain("Gradle", "Maven"));
  }

  private static List<String> findings(AuditReport report, Check check) {
    return report.findings().stream()
        .filter(finding -> finding.check() == check)
        .map(Finding::toString)
        .toList();
  }

  private static AuditReport audit(Audited processor) {
    return processor.audit().only(INCREMENTAL, REBUILD, WRAPPED_ENVIRONMENT).run();
  }
}
