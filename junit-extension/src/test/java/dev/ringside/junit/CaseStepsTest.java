package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.build.BuildTool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Isolated("sets system properties")
final class CaseStepsTest {
  private static final String MARKED = "@dev.ringside.junit.Tagger.Mark ";

  @TempDir Path folder;

  /** Writes a file for each marked class, without an originating element. */
  @SupportedAnnotationTypes("dev.ringside.junit.Tagger.Mark")
  static final class Careless extends Tagger {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      for (Element type : round.getElementsAnnotatedWith(Mark.class)) {
        try {
          processingEnv
              .getFiler()
              .createResource(StandardLocation.CLASS_OUTPUT, "", type + ".txt")
              .openWriter()
              .close();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  static final class Steps {
    @ProcessorTest(
        processors = Tagger.class,
        cases = "stepped",
        compilers = {CompilerKind.JAVAC, CompilerKind.ECJ})
    void right() {}

    @ProcessorTest(processors = Careless.class, cases = "stepped")
    void careless() {}

    @ProcessorTest(
        processors = Careless.class,
        cases = "stepped",
        buildTools = {BuildTool.GRADLE, BuildTool.MAVEN})
    void carelessWithoutTheIde() {}

    @ProcessorTest(
        processors = Tagger.class,
        code = MARKED + "class X {}",
        buildTools = BuildTool.GRADLE)
    void toolsWithoutSteps() {}

    @ProcessorTest(
        processors = Tagger.class,
        cases = "stepped",
        compilers = CompilerKind.ECJ,
        buildTools = BuildTool.GRADLE)
    void gradleOnEcj() {}
  }

  @BeforeEach
  void writeACase() throws IOException {
    System.setProperty("ringside.resources", folder.toString());
    write("input/X.java", MARKED + "class X {}");
    write("input/Y.java", MARKED + "class Y {}");
    write("steps/2 adds Z/input/Z.java", "\uFEFF" + MARKED + "class Z {}\r\n");
    write("steps/10/deleted.txt", "\uFEFF# No longer needed:\r\nZ.java \r\n\r\n");
    write("steps/11-nothing/README.md", "");
  }

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
  }

  @Test
  void stepsRunInTheOrderOfTheirNumbersAndNeedNoGoldenFile() {
    assertThat(run("right").failures).isEmpty();
    assertThat(run("carelessWithoutTheIde").passed).containsExactly("a");
  }

  @Test
  void aFailureNamesTheStepTheToolAndTheFile() {
    assertFails(
        "careless",
        "In stepped/a/steps/10: Expected IntelliJ's step 2 (delete Z.java) to match a clean build.",
        "Z.txt is stale.",
        "Case a: " + folder.resolve("stepped/a/steps/10"));
  }

  @Test
  void aListOfDeletionsMayRepeatALineAndSpellAccentsEitherWay() throws IOException {
    write("steps/12/input/Caf\u00e9.java", "class Coffee {}");
    write("steps/20270104120000/deleted.txt", "Cafe\u0301.java\nY.java\nY.java");
    assertThat(run("right").failures).isEmpty();
  }

  @Test
  void aListOfDeletionsThatIsNoUtf8NamesItsStep() throws IOException {
    Files.write(folder.resolve("stepped/a/steps/10/deleted.txt"), new byte[] {'Z', (byte) 0xe9});
    assertFails("right", "In stepped/a/steps/10: ", "UTF-8");
  }

  @Test
  void aStepMayMarkASyntaxError() throws IOException {
    write("steps/12/input/Y.java", "class Y { int size } //~ error: expected");
    assertThat(run("carelessWithoutTheIde").failures).isEmpty();
  }

  @Test
  void aGoldenFolderBesideStepsIsChecked() throws IOException {
    write("expected/XTag.java", "class XTag {}");
    assertFails("carelessWithoutTheIde", "XTag.java was not generated");
  }

  @Test
  void aStepMustCompileUnlessItMarksItsErrors() throws IOException {
    write("steps/3/input/Y.java", MARKED + "interface Y {}");
    write("steps/4/input/Y.java", MARKED + "class Y {}");
    assertFails("right", "In stepped/a/steps/3: ", "only classes");
    write("steps/3/input/Y.java", MARKED + "interface Y {} //~ error: only classes");
    assertThat(run("right").failures).isEmpty();
    write("steps/4/input/Y.java", MARKED + "class Y {} //~ warning: never said");
    assertFails("right", "In stepped/a/steps/4: ", "never said");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "steps/last/README.md | | steps/last is no step",
        "steps/3.txt | | steps/3.txt is no step",
        "steps/010/README.md | | have one number",
        "steps/3/Y.java | | holds Y.java. A step has its changed and new files in input/",
        "steps/3/delete.txt | | Did you mean deleted.txt?",
        "steps/3/deleted.txt | Q.java | In stepped/a/steps/3: Cannot delete Q.java",
        "steps/3/input/deleted.txt | Y.java | where it deletes nothing",
        "step/3/deleted.txt | | Did you mean steps?"
      })
  void aMisshapenStepIsRefused(String path, String text, String message) throws IOException {
    write(path, text == null ? "" : text);
    assertFails("careless", message);
  }

  @Test
  void toolsThatWouldBuildNothingAreRefused() {
    assertFails("toolsWithoutSteps", "has no case with steps/");
    assertFails(
        "gradleOnEcj", "names GRADLE in buildTools, which works with none of its compilers");
  }

  private void assertFails(String method, String... message) {
    assertThat(run(method).failures)
        .isNotEmpty()
        .allSatisfy(failure -> assertThat(failure).hasMessageContainingAll(message));
  }

  private Results run(String method) {
    return Runs.of(Steps.class, method, folder);
  }

  private void write(String path, String text) throws IOException {
    Path file = folder.resolve("stepped/a").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
