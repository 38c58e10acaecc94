package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.audit.Check;
import dev.ringside.result.Compilation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("sets system properties")
final class AuditedTest {
  private static final String HEADING = "[" + Adopting.class.getName();

  @TempDir Path folder;

  /** Reads an option that it does not declare, and forgets what a build does not recompile. */
  @SupportedAnnotationTypes("java.lang.Deprecated")
  @SupportedOptions("reads")
  public static final class Index extends AbstractProcessor {
    private final Set<String> types = new TreeSet<>();

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      round.getElementsAnnotatedWith(Deprecated.class).forEach(one -> types.add(one.toString()));
      if (round.processingOver()) {
        String option = processingEnv.getOptions().getOrDefault("reads", "reads");
        try (Writer out =
            processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", "index.txt")
                .openWriter()) {
          out.write(types + " " + processingEnv.getOptions().get(option));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Processors(Index.class)
  @Audited(only = Check.HYGIENE, accepted = "accepted.txt")
  static final class Adopting {
    @ProcessorTest(code = "@Deprecated class X {}", options = "-Areads=secret")
    void inline() {}

    @ProcessorTest(
        cases = "cases",
        compilers = {CompilerKind.JAVAC, CompilerKind.ECJ})
    void cases() {}
  }

  @Processors(Tagger.class)
  @Audited(only = Check.RERUN)
  static final class ExpectingBrokenCode {
    @ProcessorTest(
        code = "@dev.ringside.junit.Tagger.Mark class Broken {}",
        outcome = Outcome.FAILURE)
    void test(Compilation compilation) {
      RingsideAssertions.assertThat(compilation).hadErrorContaining("Strnig");
    }
  }

  @Test
  void theAuditOfAClassAllowsATestToExpectBrokenCode() {
    Results results = Runs.of(ExpectingBrokenCode.class, "test", folder);
    assertThat(results.failures).isEmpty();
    assertThat(results.passed).hasSize(1);
  }

  @Processors(Index.class)
  static final class Saving {
    @Audited(only = Check.HYGIENE)
    @ProcessorTest(code = "@Deprecated class X {}", options = "-Areads=my #secret")
    void hygiene() {}

    @Audited(only = Check.HYGIENE)
    @ProcessorTest(cases = "saved")
    void savedAndAudited() {}

    @Audited(only = Check.REBUILD)
    @ProcessorTest(code = {"@Deprecated class X {}", "@Deprecated class Y {}"})
    void rebuild() {}

    @ProcessorTest(cases = "saved")
    void saved() {}

    @Audited(waiving = {Check.LOCALE, Check.PLATFORM, Check.REBUILD})
    @ProcessorTest(code = "@Deprecated class X {}")
    void clean() {}
  }

  @BeforeEach
  void useTheFolder() {
    System.setProperty("ringside.resources", folder.toString());
  }

  @AfterEach
  void restore() {
    Stream.of("resources", "update", "accept", "saveCases")
        .forEach(name -> System.clearProperty("ringside." + name));
  }

  @Test
  void testsAndCasesShareOneFileThatOnlyItsOwnFlagWrites() throws IOException {
    Path file = folder.resolve("accepted.txt");
    write("cases/one/input/X.java", "@Deprecated class X {}");
    write("cases/one/options.txt", "-Areads=verbose");
    write("cases/one/expected/index.txt", "[X] null");
    assertThat(with("update", null).failures).hasSize(3);
    assertThat(file).doesNotExist();

    assertThat(with("accept", null).failures).isEmpty();
    assertThat(Files.readAllLines(file))
        .containsSubsequence(
            HEADING + ".cases: one [ecj]]",
            "HYGIENE Index: reads an option that it does not declare -> verbose",
            HEADING + ".cases: one [javac]]",
            HEADING + ".inline]",
            "HYGIENE Index: reads an option that it does not declare -> secret");
    String accepted = Files.readString(file);
    assertThat(with("accept", "inline").failures).isEmpty();
    assertThat(file).hasContent(accepted);
    assertThat(Runs.ofClass(Adopting.class, folder).passed).hasSize(3);

    write("cases/one/options.txt", "-Areads=other");
    assertThat(Runs.of(Adopting.class, "cases", folder).failures)
        .hasSize(2)
        .allSatisfy(failure ->
            assertThat(failure).hasMessageContainingAll("1 new finding", "Gone: HYGIENE"));
  }

  @Test
  void theFindingsOfATestOrCaseThatIsGoneFailToo() throws IOException {
    write("cases/one/input/X.java", "@Deprecated class X {}");
    String others = "[other.Test.method]\nRERUN P: varies\n";
    write(
        "accepted.txt",
        HEADING
            + ".renamed]\nRERUN P: varies\n"
            + HEADING
            + ".cases: two [ecj]]\nRERUN P: varies\n"
            + HEADING
            + ".inline]\nHYGIENE Index: reads an option that it does not declare -> secret\n"
            + others);
    assertThat(Runs.of(Adopting.class, "inline", folder).failures)
        .singleElement()
        .asString()
        .contains(".renamed", ".cases: two", "no such test or case is audited");
    assertThat(with("accept", "inline").failures).isEmpty();
    assertThat(folder.resolve("accepted.txt"))
        .content()
        .doesNotContain("renamed", "two")
        .endsWith(others);
  }

  @Test
  void aSavedCaseShowsItsFinding() {
    save("hygiene");
    assertThat(Runs.of(Saving.class, "savedAndAudited", folder).failures)
        .singleElement()
        .asString()
        .contains("Case hygiene-index", "does not declare", "my #secret");
  }

  @Test
  void aSavedRebuildShowsItsFindingWithoutAnAudit() {
    save("rebuild");
    assertThat(Runs.of(Saving.class, "saved", folder).failures)
        .isNotEmpty()
        .allSatisfy(failure -> assertThat(failure).hasMessageContainingAll("steps/", "index.txt"));
  }

  @Test
  void aPassingTestNamesTheChecksThatDoNotApply() {
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThat(Runs.of(Saving.class, "clean", folder).failures).isEmpty();
    } finally {
      System.setOut(out);
    }
    assertThat(printed.toString(UTF_8).lines())
        .singleElement()
        .asString()
        .contains(
            "Audit: 0 findings", "not applicable: SOURCE_ORDER, PROCESSOR_ORDER", "Saving.clean");
  }

  private void save(String test) {
    System.setProperty("ringside.saveCases", folder.resolve("saved").toString());
    assertThat(Runs.of(Saving.class, test, folder).failures)
        .singleElement()
        .asString()
        .contains("Saved as ");
    System.clearProperty("ringside.saveCases");
  }

  /** Runs one test of the sample, or all of them, with a flag set. */
  private Results with(String flag, String test) {
    System.setProperty("ringside." + flag, "true");
    try {
      return test == null
          ? Runs.ofClass(Adopting.class, folder)
          : Runs.of(Adopting.class, test, folder);
    } finally {
      System.clearProperty("ringside." + flag);
    }
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }
}
