package dev.ringside.fidelity;

import static java.util.stream.Collectors.joining;

import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The manual's page of findings, which tests hold against what the audit finds. */
final class FindingsPage {
  record Row(String release, String check, String finding, String input) {}

  private static final String TEXT =
      Source.fromFolder(Path.of("..", "..", "docs")).stream()
          .filter(file -> file.path().equals("findings.md"))
          .findFirst()
          .orElseThrow()
          .text();

  private FindingsPage() {}

  static List<Row> rowsUnder(String heading) {
    return Stream.of(TEXT.split("(?m)^## ", -1))
        .filter(section -> section.startsWith(heading))
        .flatMap(String::lines)
        .filter(line -> line.startsWith("| ") && line.contains("`"))
        .map(line -> line.replace("`", "").split(" ?\\| ?", -1))
        .map(cells -> new Row(cells[1], cells[2], cells[3], cells[4]))
        .toList();
  }

  /** The checks that find a fault of a release in other surroundings, with spaces between them. */
  static String checksThatFlag(String release) {
    return rowsUnder("Other surroundings").stream()
        .filter(row -> row.release().equals(release))
        .map(Row::check)
        .collect(joining(" "));
  }

  /** On one line. */
  static String paragraphWith(String words) {
    return Stream.of(TEXT.split("\\R\\R", -1))
        .map(paragraph -> paragraph.replaceAll("\\s+", " "))
        .filter(paragraph -> paragraph.contains(words))
        .findFirst()
        .orElseThrow();
  }
}
