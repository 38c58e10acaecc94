package dev.ringside;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An unresolved type whose source lies on the class path gets a hint. */
final class UncompiledSourceTest {
  private static final String HINT =
      "hint: shop/Price.java lies on the class path as a source, and was not compiled. Add"
          + " Source.fromResource(\"shop/Price.java\") to the sources.";

  @TempDir static Path library;

  @BeforeAll
  static void writeTheSource() throws IOException {
    Files.writeString(
        Files.createDirectory(library.resolve("shop")).resolve("Price.java"),
        "package shop; public class Price {}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package shop; class A { Price one; Price[] more; }",
        "package shop; class A { Object o = Price.ZERO; }",
        "import shop.Price; class A {}",
        "import static shop.Price.ZERO; class A {}",
        "package a; import shop.*; class A { Price price; }",
        "\uFEFF// é\r\nclass A { shop.Price.Part part; }",
      })
  void howeverTheTypeIsNamed(String text) {
    Source other = Source.of("package shop; public class Other {}");
    assertThat(transcript(Source.of(text), other)).containsOnlyOnce(HINT);
  }

  @Test
  void notForATypeWithNoSourceThere() {
    assertThat(transcript(Source.of("package other; class A { Price p; }")))
        .contains("cannot find symbol")
        .doesNotContain("hint");
  }

  @Test
  void notForAMissingMemberOfATypeThatWasCompiled() {
    Source price = Source.of("package shop; class Price { Object o = Price.ZERO; }");
    assertThat(transcript(price)).contains("ZERO").doesNotContain("hint");
  }

  private static String transcript(Source... sources) {
    return TestCompiler.javac().withClassPath(library).compile(sources).transcript();
  }
}
