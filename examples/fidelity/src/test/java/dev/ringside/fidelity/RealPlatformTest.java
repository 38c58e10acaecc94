package dev.ringside.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** PLATFORM on real processors. Plain javac confirms the finding. */
final class RealPlatformTest {
  private static final String SERVICE = "META-INF/services/shop.Job";

  @TempDir Path folder;

  @Test
  void autoServiceFollowsTheLineSeparator() throws Exception {
    AuditReport report = audit(Subject.AUTO_SERVICE);
    assertThat(report.passed()).containsExactly(Check.LOCALE);
    assertThat(report.findings())
        .map(Finding::acceptedAs)
        .containsExactly(
            "PLATFORM AutoServiceProcessor: with another line separator -> "
                + SERVICE
                + " differs");

    assertThat(serviceFileWith("\n")).endsWith("\n").doesNotContain("\r");
    assertThat(serviceFileWith("\r\n")).endsWith("\r\n");
  }

  @Test
  void autoValuesFaultUnderTurkishIsNotBlamedOnThePlatform() {
    assertThat(audit(Subject.AUTO_VALUE).passed()).containsExactly(Check.PLATFORM);
  }

  private static AuditReport audit(Subject subject) {
    return Audit.of(subject.on(TestCompiler.javac()), subject.sources())
        .only(Check.LOCALE, Check.PLATFORM)
        .run();
  }

  private String serviceFileWith(String separator) throws Exception {
    Subject subject = Subject.AUTO_SERVICE;
    return PlainBuild.javac(
            folder, subject.sources(), subject.processorPath(), "-J-Dline.separator=" + separator)
        .files()
        .get(SERVICE);
  }
}
