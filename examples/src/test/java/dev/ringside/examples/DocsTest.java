package dev.ringside.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each block of code or output in the docs is a quotation from something that the build runs. */
class DocsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(java|kotlin|xml|groovy|text)\\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#]+)[^)]*\\)");

  static Stream<Path> pages() {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md")),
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
    assertThat(BLOCK.matcher(text).results().map(block -> squeezed(block.group(2))))
        .allMatch(
            block -> originals.stream().anyMatch(original -> original.contains(block)),
            "stands in an example");
    assertThat(LINK.matcher(text).results().map(link -> page.resolveSibling(link.group(1))))
        .allMatch(Files::exists);
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
