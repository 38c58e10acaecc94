package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The report of a failed test draws the difference that its assertion found. */
final class ReportedDifferenceTest {

  @TempDir Path reports;

  @ParameterizedTest
  @ValueSource(strings = {"assertj", "truth", "afterACaughtFailure"})
  void itIsTheOneOfTheFailure(String test) throws IOException {
    assertThat(reportOf(test))
        .containsOnlyOnce("<h2>Difference</h2>")
        .containsOnlyOnce("<del>")
        .contains("<del>expected<i>2</i>int a = <b>7;</b></del>");
  }

  @Test
  void softAssertionsShowEachOfTheirs() throws IOException {
    assertThat(reportOf("softly")).containsSubsequence("<b>7;</b></del>", "<b>8; }</b></del>");
  }

  private String reportOf(String test) throws IOException {
    String printed = Runs.printed(Runs.of(DifferenceSamples.class, test, reports).failures.get(0));
    return Files.readString(
        Path.of(URI.create(printed.replaceAll("(?s).*Report: (\\S+).*", "$1"))));
  }
}
