package dev.ringside.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each block in the docs, but for shell commands, quotes something that the build runs. */
class DocsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\R(.*?)^```");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  static Stream<Path> pages() {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
        Source.fromFolder(ROOT.resolve("docs")).stream()
            .filter(file -> file.path().endsWith(".md"))
            .map(file -> ROOT.resolve("docs").resolve(file.path())));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsBlocksAreQuotationsAndItsLinksLeadSomewhere(Path page) throws IOException {
    List<String> originals =
        Stream.of("src", "consumers", "fidelity/src")
            .flatMap(folder -> Source.fromFolder(Path.of(folder)).stream())
            .map(file -> squeezed(file.text()))
            .toList();
    String text = Files.readString(page);
    assertThat(
            BLOCK
                .matcher(text)
                .results()
                .filter(block -> !block.group(1).equals("sh"))
                .map(block -> squeezed(block.group(2))))
        .allMatch(
            block -> originals.stream().anyMatch(original -> original.contains(block)),
            "stands in an example");
    for (MatchResult link : LINK.matcher(text).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(anchorsOf(target)).as("the headings of %s", target).contains(link.group(2));
      }
    }
  }

  private static Stream<String> anchorsOf(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'));
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
