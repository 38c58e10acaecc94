package dev.ringside.compiletesting;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.ringside.compiletesting.suite.AuditedSuite;
import dev.ringside.compiletesting.suite.Scripted;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.runner.JUnitCore;

final class SuiteAuditTest {
  private static final String SUITE = AuditedSuite.class.getName();
  private static final String GREEDY = AuditedSuite.Greedy.class.getName();

  @Test
  void anUnchangedSuitePassesAndEndsWithOneReport() throws Exception {
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dringside.audit=true",
                "-cp",
                System.getProperty("java.class.path"),
                JUnitCore.class.getName(),
                SUITE)
            .redirectErrorStream(true)
            .start();
    String printed = jvm.inputReader().lines().collect(joining("\n"));

    assertThat(printed).contains("OK (7 tests)");
    assertThat(jvm.waitFor()).isEqualTo(0);
    String report = printed.substring(printed.indexOf("OK (7 tests)"));
    assertThat(report)
        .containsMatch("Ringside audit: \\d+ causes? in 3 compilations, 3 not audited");
    assertThat(report.split("STARVATION: Greedy", -1)).hasLength(2);
    assertThat(report)
        .contains(
            "Seen in "
                + SUITE
                + ".aTestInspectsItsProcessorAndWhatItPrints and 2 other compilations.");
    assertThat(report)
        .contains(
            notAudited(
                "The test's "
                    + GREEDY
                    + " is not like a new one: the field suffix is \"Copy\" here, but would be \"Twin\" there.",
                "configuredByAField"));
    assertThat(report)
        .contains(
            notAudited(
                "New instances of " + GREEDY + " give another result than the test's did.",
                "configuredByAStaticObject"));
    assertThat(report)
        .contains(
            notAudited(
                Scripted.class.getName() + " has no constructor without parameters.",
                "configuredByItsConstructor"));
    assertThat(report.split("LOCALE: Greedy", -1)).hasLength(2);
    assertThat(report).doesNotContain("failsToCompile");
  }

  private static String notAudited(String reason, String test) {
    return "  " + reason + "\n    Seen in " + SUITE + "." + test + ".";
  }
}
