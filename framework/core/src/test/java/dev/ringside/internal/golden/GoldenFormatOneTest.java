package dev.ringside.internal.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Golden folders as the first release kept them. */
final class GoldenFormatOneTest extends GoldenFixture {
  private static final String TEMPLATE = "// A template.\nclass ${name}\n";

  @Test
  void layersAndEmptyFoldersOpenUnchanged() throws IOException {
    List<Source> sample = open("layers");
    Source base = Source.of("package demo; class A { int base; }");
    Source old = Source.of("package demo; class A { int old; }");
    Source service = Source.at("META-INF/services/java.lang.Runnable", "demo.A\n");
    for (Compilation result :
        List.of(
            generating(base, B, service),
            generating(TestCompiler.javac().withRelease(11), old, B, service),
            generating(TestCompiler.ecj(), base, service))) {
      check(result);
      assertThat(update(result)).isEmpty();
    }
    assertThat(filesIn(golden)).isEqualTo(sample);
    RingsideAssertions.assertThat(generating())
        .matchesGoldenFolder(samples().resolve("empty"), SourceComparison.standard());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void filesThatLieElsewhereFailAndAreMovedWithoutLoss(boolean ecjFirst) throws IOException {
    List<Source> sample = open("elsewhere");
    List<Compilation> results =
        List.of(elsewhere(TestCompiler.javac(), "javac\n"), elsewhere(TestCompiler.ecj(), "ecj\n"));
    assertThatThrownBy(() -> check(results.get(0)))
        .hasMessageContainingAll(
            "Elsewhere: docs/index.txt stands for a file in CLASS_OUTPUT, but P wrote a resource"
                + " in SOURCE_OUTPUT. If that is right, its golden file is"
                + " @source-output/docs/index.txt.",
            "its golden file is @class-output/demo/Template.java.",
            "list.absent has a name that is reserved in golden folders.");

    (ecjFirst ? Lists.reverse(results) : results).forEach(GoldenFixture::update);

    results.forEach(GoldenFixture::check);
    assertThat(filesIn(golden).stream().map(Source::text))
        .containsAll(sample.stream().map(Source::text).toList());
    assertThat(golden.resolve("@class-output/demo/Template.java"))
        .content(UTF_8)
        .contains("// Laid out by its author.");
    assertThat(golden.resolve("@ecj/@source-output/docs/index.txt")).hasContent("ecj");
  }

  @Test
  void aReadmeThatIsANoteIsKeptUntilItsAuthorMovesIt() throws IOException {
    open("with-readme");
    Compilation result = generating(B);
    assertThatThrownBy(() -> check(result))
        .hasMessageContaining(
            "Missing: README.md was not generated. If it is a note, move it into the folder @notes/");
    assertRefused(() -> check(result), "It would remove README.md, which looks like a note.");
    Files.move(
        golden.resolve("README.md"),
        Files.createDirectory(golden.resolve("@notes")).resolve("README.md"));
    check(result);
  }

  @Test
  void aResourceNamedLikeKotlinOpensUnchanged() throws IOException {
    List<Source> sample = open("kotlin-resource");
    String model = TEMPLATE;
    Compilation ofEcj =
        running(TestCompiler.ecj(), turn -> write(turn, CLASS_OUTPUT, "templates/Model.kt", model));
    for (Compilation result : List.of(templates(CLASS_OUTPUT, TEMPLATE), ofEcj)) {
      check(result);
      assertThat(update(result)).isEmpty();
    }
    assertThat(filesIn(golden)).isEqualTo(sample);
    RingsideAssertions.assertThat(ofEcj)
        .generatedExactly("templates/Model.kt")
        .generatedExactly("@class-output/templates/Model.kt")
        .generatedFile("templates/Model.kt")
        .hasText(TEMPLATE);
  }

  @Test
  void aResourceNamedLikeKotlinIsComparedAsTextAndUpdatedInItsPlace() throws IOException {
    List<Source> sample = open("kotlin-resource");
    String otherComment = TEMPLATE.replace("A template", "Another");
    Compilation changed = templates(CLASS_OUTPUT, otherComment);
    assertThatThrownBy(() -> check(changed))
        .hasMessageContainingAll("Differs: templates/Model.kt", "line 1");
    assertThatThrownBy(() -> check(templates(SOURCE_OUTPUT, TEMPLATE)))
        .hasMessageContaining("its golden file is @source-output/templates/Model.kt.");

    update(changed);

    assertThat(golden.resolve("templates/Model.kt")).hasContent(otherComment);
    assertThat(filesIn(golden)).hasSameSizeAs(sample);
  }

  private static Compilation templates(StandardLocation location, String model) {
    return running(
        TestCompiler.javac(),
        turn -> {
          write(turn, location, "templates/Model.kt", model);
          write(turn, CLASS_OUTPUT, "templates/Extra.kt", "class Extra\n");
        });
  }

  private static Compilation elsewhere(TestCompiler compiler, String index) {
    return running(
        compiler,
        turn -> {
          write(turn, CLASS_OUTPUT, "demo/Template.java", "package demo; class Template {}");
          write(turn, SOURCE_OUTPUT, "docs/index.txt", index);
          write(turn, CLASS_OUTPUT, "list.absent", "gone\n");
        });
  }

  private List<Source> open(String sample) throws IOException {
    Jars.writeFolder(golden, filesIn(samples().resolve(sample)));
    return filesIn(golden);
  }

  private static Path samples() {
    return Path.of("src/test/resources/format-1");
  }
}
