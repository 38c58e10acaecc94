package dev.ringside.fidelity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import dev.ringside.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The checks with awkward inputs on released processors. The folder {@code findings} lists what
 * they find, with the inputs, and command-line javac confirms each.
 */
final class AwkwardReleasesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void itsFindingsAreThoseListedAndJavacConfirmsThem(Release release) throws Exception {
    AuditReport report =
        release.audit(Check.NAMES, Check.SHAPES, Check.LINT, Check.RELEASE, Check.DEPENDENCIES);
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
        .isEqualToNormalizingNewlines(Source.fromResource("findings/" + release + ".txt").text());
  }

  private static void confirm(Finding finding, PlainBuild build) {
    String shown = finding + "\n" + build.printed();
    assertThat(build.succeeded()).as(shown).isEqualTo(finding.harm() != Finding.Harm.BROKEN_BUILD);
    if (finding.harm() == Finding.Harm.WRONG_OUTPUT) {
      assertThat(build.files().keySet()).as(shown).allMatch(path -> path.endsWith(".class"));
      assertThat(build.printed()).doesNotContain("proc.messager");
    } else if (finding.variation().startsWith("crashes")) {
      assertThat(build.printed()).as(shown).containsPattern("\\w(Exception|Error)\\b");
    } else {
      // The evidence starts with the change, and then with the generated file that is at fault.
      String file = finding.evidence().replaceFirst("(?s)[^\n]*\n(?:[^:]*/)?([^:/]*):.*", "$1");
      assertThat(finding.input()).noneMatch(input -> Path.of(input.path()).endsWith(file));
      assertThat(build.printed().lines())
          .as(shown)
          .anyMatch(
              line ->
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
