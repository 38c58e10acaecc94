package dev.ringside.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.fidelity.FindingsPage.Row;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The manual lists the findings that the other tests confirm, and no others. */
final class FindingsPageTest {
  private static final String DEPRECATION = "for deprecated types or members";

  @ParameterizedTest
  @EnumSource
  void itHasARowForEachAwkwardInput(Release release) {
    String listed = Source.fromResource("findings/" + release + ".txt").text();
    List<String> findings =
        Stream.of(listed.split("\\R\\R", -1))
            .filter(one -> !one.isEmpty() && !one.contains(DEPRECATION))
            .toList();
    List<Row> rows =
        FindingsPage.rowsUnder("Awkward inputs").stream()
            .filter(row -> row.release().equals(release.title))
            .toList();

    assertThat(release.jar().toString()).endsWith(release.title.replaceFirst(".* ", "-") + ".jar");
    assertThat(rows)
        .zipSatisfy(
            findings,
            (row, finding) -> {
              assertThat(finding.lines().findFirst())
                  .hasValue(row.check() + ": " + asTheAuditSaysIt(row.finding()));
              assertThat(finding).contains(row.input());
            });
    assertThat(FindingsPage.paragraphWith("`@Deprecated` type").contains(release.title))
        .isEqualTo(listed.contains(DEPRECATION));
    assertThat(FindingsPage.paragraphWith("find nothing in").contains(release.title))
        .isEqualTo(listed.isEmpty());
  }

  @Test
  void eachRowForAnAwkwardInputIsOfAnAuditedRelease() {
    assertThat(FindingsPage.rowsUnder("Awkward inputs"))
        .map(Row::release)
        .isSubsetOf(Stream.of(Release.values()).map(release -> release.title).toList());
  }

  @Test
  void theOtherInputsAreThoseOfTheTests() {
    assertQuotes("Other surroundings", Source.fromResourceFolder("fixtures"));
    assertQuotes(
        "Second builds", Source.fromFolder(Path.of("..", "build-tools", "src", "test", "java")));
  }

  private static void assertQuotes(String heading, List<Source> files) {
    assertThat(FindingsPage.rowsUnder(heading))
        .isNotEmpty()
        .allMatch(row -> files.stream().anyMatch(file -> file.text().contains(row.input())));
  }

  private static String asTheAuditSaysIt(String finding) {
    return finding
        .replace("Broken code for", "generates code that does not compile for")
        .replace("Warnings for", "generates code that draws warnings for")
        .replace("A crash on", "crashes on")
        .replace("No output for", "silently leaves out output for");
  }
}
