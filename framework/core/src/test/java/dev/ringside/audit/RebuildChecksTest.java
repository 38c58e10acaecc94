package dev.ringside.audit;

import static dev.ringside.testing.Scripted.marked;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Rebuilding;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** INCREMENTAL, REBUILD and WRAPPED_ENVIRONMENT blame only the tool whose users suffer. */
@Tag("slow")
final class RebuildChecksTest {
  private static final Source ONE = marked("/** The first. */ @A class One extends Base {}");
  private static final Source BASE = Source.of("class Base { int id; }");
  private static final List<Source> TWO_MARKED = List.of(ONE, marked("@A class Two {}"), BASE);
  private static final String DECLARATIONS = "META-INF/gradle/incremental.annotation.processors";

  @TempDir Path folder;

  private static AuditReport audit(ProcessorSupplier processor, List<Source> fixture) {
    return Audit.of(TestCompiler.javac().withProcessors(processor), fixture)
        .only(Check.WRAPPED_ENVIRONMENT, Check.INCREMENTAL, Check.REBUILD)
        .run();
  }

  private static Arguments fault(ProcessorSupplier processor, String step, String evidence) {
    return Arguments.of(processor, step, evidence);
  }

  static Stream<Arguments> faultsInTheIde() {
    return Stream.of(
        fault(
            Rebuilding.Forgetting::new,
            "\"edit One.java\"",
            "index.txt is different. Forgetting wrote it in this step, from One.java"),
        fault(Rebuilding.Doubling::new, "\"edit One.java\"", "with the old file there to read"),
        fault(
            Rebuilding.Keeping::new,
            "\"delete One.java\" and then \"edit ",
            "index.txt is different"),
        fault(Rebuilding.WithOrigins::new, "", "index.txt is different"),
        fault(
            Rebuilding.Undeclared::new,
            "\"delete One.java\" and then \"edit ",
            "OneFields.java is stale"));
  }

  @ParameterizedTest
  @MethodSource("faultsInTheIde")
  void whatOnlyTheIdeBreaksIsNotBlamedOnGradle(
      ProcessorSupplier processor, String step, String evidence) {
    for (List<Source> fixture : List.of(TWO_MARKED, List.of(ONE, BASE))) {
      AuditReport report = audit(processor, fixture);
      assertThat(report.findings())
          .as(report.toString())
          .map(Finding::check)
          .containsExactly(Check.REBUILD);
      assertThat(report.findings().get(0).toString())
          .contains("in IntelliJ, after the step " + step, evidence)
          .doesNotContain("Gradle", "Maven");
    }
  }

  static Stream<Arguments> spoiledTexts() {
    return Stream.of(
        Arguments.of(",", "", "| a b", Finding.Harm.WRONG_OUTPUT),
        Arguments.of("a,", "#a,", "| #a, b", Finding.Harm.WRONG_OUTPUT),
        Arguments.of("\na,", " a,", "Two a, b", Finding.Harm.WRONG_OUTPUT),
        Arguments.of("a, b", "b, a", "| b, a", Finding.Harm.NUISANCE),
        Arguments.of("\n", "\r\n", "its lines end in CRLF in place of LF.", Finding.Harm.NUISANCE),
        Arguments.of(
            "b\n", "b\r\n", "its lines end in CRLF and LF in place of LF.", Finding.Harm.NUISANCE),
        Arguments.of(
            "\uFEFF",
            "",
            "it no longer starts with a byte-order mark.",
            Finding.Harm.WRONG_OUTPUT));
  }

  @ParameterizedTest
  @MethodSource("spoiledTexts")
  void aFileWithTheRightWordsCanStillBeWrong(
      String regex, String replacement, String evidence, Finding.Harm harm) {
    ProcessorSupplier processor = () -> new Rebuilding.Spoiling(regex, replacement);
    assertThat(audit(processor, TWO_MARKED).findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.harm()).isEqualTo(harm))
        .asString()
        .contains("REBUILD", "index.txt is different", evidence);
    Build first =
        Build.with(BuildTool.IDE, TestCompiler.javac().withProcessors(processor)).of(TWO_MARKED);
    assertThatThrownBy(
            () -> RingsideAssertions.assertThat(first.editing(ONE).rebuild()).matchesACleanBuild())
        .hasMessageContainingAll("index.txt is different", evidence);
  }

  @Test
  void anOrderThatFollowsTheSourcesIsLeftToSourceOrder() {
    assertThat(audit(Rebuilding.Unsorted::new, TWO_MARKED).passed()).contains(Check.REBUILD);
  }

  @Test
  void anotherOrderHidesNoOtherLineEnds() {
    assertThat(audit(Rebuilding.UnsortedWithCrlf::new, TWO_MARKED).findings())
        .map(Finding::check)
        .contains(Check.REBUILD);
  }

  @Test
  void rightProcessorsPassWithinTheirShareOfTheBudget() {
    for (ProcessorSupplier processor :
        List.<ProcessorSupplier>of(Rebuilding.Checking::new, Rebuilding.PerType::new)) {
      for (List<Source> fixture : List.of(TWO_MARKED, List.of(ONE, BASE))) {
        AuditReport report = audit(processor, fixture);
        assertThat(report.passed()).as(report.toString()).hasSize(3);
        assertThat(report.compilations()).isLessThanOrEqualTo(34);
      }
    }
  }

  @Test
  void javadocIsLostUnderGradleEvenWithOneSource() {
    assertThat(
            audit(Rebuilding.Documenting::new, List.of(marked("/** Alone. */ @A class One {}")))
                .findings())
        .filteredOn(finding -> finding.check() == Check.INCREMENTAL)
        .singleElement()
        .asString()
        .contains(
            "in Gradle, after the step \"edit One.java\"",
            "the class files of OneSibling",
            "OneSibling:null");
  }

  @Test
  void anOriginThatIsNoInputLeavesAStaleFileUnderGradle() {
    assertThat(audit(Rebuilding.WrongOrigin::new, TWO_MARKED).findings())
        .filteredOn(finding -> finding.check() == Check.INCREMENTAL)
        .singleElement()
        .asString()
        .contains("OneFields.java is stale", "Gradle has no origin for it");
  }

  @Test
  void aFileStaysWrongUnlessItsOwnOriginIsEdited() {
    Scripted.Script script =
        turn -> {
          Element hidden = turn.env().getElementUtils().getTypeElement("Hidden");
          for (Element type : turn.round().getElementsAnnotatedWith(Marks.A.class)) {
            if (hidden != null && type.toString().equals("One")) {
              turn.resource("One.txt", hidden.getEnclosedElements().size() + " members", type);
            }
          }
        };
    List<Source> fixture =
        List.of(marked("@A class One {}"), marked("@A class Two {}"), Source.of("class Hidden {}"));
    assertThat(audit(() -> Scripted.p("A").first(script), fixture).findings())
        .map(Finding::variation)
        .contains(
            "in IntelliJ, after the step \"edit Hidden.java\" (a member is added) and then \"edit Two.java\"");
  }

  @Test
  void aNewTypeIsAddedToSeveralAnnotatedOnesToo() {
    assertThat(audit(Rebuilding.NeverAdding::new, TWO_MARKED).findings())
        .map(Finding::variation)
        .contains("in IntelliJ, after the step \"add OneSibling.java\"");
  }

  @Test
  void aSiblingsFileThatAlwaysVariesIsLeftToRerun() {
    AtomicInteger runs = new AtomicInteger();
    Scripted.Script script =
        turn -> {
          for (Element type : turn.round().getElementsAnnotatedWith(Marks.A.class)) {
            turn.resource(type + ".txt", "run " + runs.incrementAndGet(), type);
          }
        };
    TestCompiler compiler =
        TestCompiler.javac().withProcessors(() -> Scripted.p("A").first(script));
    assertThat(Audit.of(compiler, ONE, BASE).only(Check.RERUN, Check.REBUILD).run().findings())
        .map(Finding::check)
        .containsExactly(Check.RERUN);
  }

  @Test
  void aSpareDeclarationIsNotSaidToSlowThisProcessorsUsers() throws IOException {
    assertThat(declaring("Found,isolating\nGone,isolating", "processor").findings())
        .singleElement()
        .asString()
        .contains("There is no processor \"Gone\"", "The line does nothing.")
        .doesNotContain("silently");
  }

  @Test
  void mavenPutsAResourceBackBeforeEachBuild() {
    Scripted.Script counting =
        turn -> {
          String old =
              turn.filer()
                  .getResource(CLASS_OUTPUT, "", "runs.txt")
                  .getCharContent(true)
                  .toString();
          turn.resource(
              "runs.txt",
              old + "one more\n",
              turn.round().getRootElements().toArray(Element[]::new));
        };
    List<Source> fixture = List.of(ONE, BASE, Source.at("runs.txt", ""));
    assertThat(audit(() -> Scripted.p("A").first(counting), fixture).findings())
        .map(Finding::variation)
        .noneMatch(text -> text.contains("Maven"));
  }

  @Test
  void inALargeFixtureTheSourceThatNamesAnotherIsTried() {
    List<Source> many = new ArrayList<>();
    IntStream.range(0, 30)
        .forEach(i -> many.add(marked("@A class T" + i + (i == 17 ? " { Base base; }" : " {}"))));
    many.add(Source.of("/** Known. */ class Base {}"));
    Scripted.Script script =
        turn -> {
          for (Element type : turn.round().getElementsAnnotatedWith(Marks.A.class)) {
            for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
              if (turn.env().getTypeUtils().asElement(field.asType())
                  instanceof TypeElement named) {
                turn.resource(
                    type + ".txt", "" + turn.env().getElementUtils().getDocComment(named), type);
              }
            }
          }
        };
    AuditReport report = audit(() -> Scripted.p("A").first(script), many);
    assertThat(report.findings())
        .singleElement()
        .asString()
        .contains("\"edit T17.java\"", "T17.txt is different");
    assertThat(report.compilations()).isLessThanOrEqualTo(50);
  }

  @Test
  void anotherProcessorThatIsNotIncrementalKeepsGradleFromCompilingAPart() {
    AuditReport report =
        Audit.of(TestCompiler.javac().withProcessors(Faulty.Nosy::new, Scripted::q), TWO_MARKED)
            .only(Check.INCREMENTAL)
            .run();
    assertThat(report.notRun())
        .containsEntry(
            Check.INCREMENTAL, "Gradle recompiles everything, since Q is not incremental");
  }

  @Test
  void aWrapperIsBlamedOnlyWhereItApplies() {
    assertThat(audit(Faulty.NeedsJavac::new, TWO_MARKED).findings())
        .extracting(Finding::check, Finding::variation)
        .containsExactly(
            tuple(Check.WRAPPED_ENVIRONMENT, "with a wrapped environment, as under IntelliJ"));
    assertThat(audit(Faulty.DeclaredAndNeedsJavac::new, TWO_MARKED).findings())
        .map(Finding::variation)
        .containsExactly("with a wrapped environment, as under Gradle and IntelliJ");
    assertThat(audit(Faulty.OpensOnlyTheIdes::new, TWO_MARKED).findings())
        .filteredOn(finding -> finding.check() == Check.WRAPPED_ENVIRONMENT)
        .map(Finding::variation)
        .containsExactly("with a wrapped environment, as under Gradle");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Found, isolating | Gradle knows no kind \" isolating\"",
        "Fuond,isolating | There is no processor \"Fuond\". Did you mean Found?",
        "java.lang.String,isolating | There is no processor \"java.lang.String\"",
        "Found isolating | A line without a comma makes Gradle ignore the whole file",
        "'\uFEFFFound,isolating' | byte-order mark"
      })
  void aDeclarationThatGradleCannotUseIsAFinding(String line, String evidence) throws IOException {
    assertThat(declaring(line, "processor").findings())
        .singleElement()
        .asString()
        .contains(
            "INCREMENTAL: Found, has the declaration", evidence, "silently recompiles everything");
  }

  @Test
  void aDeclarationIsReadAsGradleReadsIt() throws IOException {
    assertThat(declaring("# All of them:\r\n  Found,ISOLATING # why\r\n", "processor").passed())
        .containsExactly(Check.INCREMENTAL);
    assertThat(declaring("Found,isolating", "other").findings())
        .singleElement()
        .asString()
        .contains("is declared where Gradle does not look", "is in other.");
  }

  private AuditReport declaring(String text, String entry) throws IOException {
    Path root = Files.createTempDirectory(folder, "path");
    Path processor = Files.createDirectory(root.resolve("processor"));
    try (FileSystem jar = FileSystems.newFileSystem(Jars.withAProcessor(root))) {
      Jars.writeFolder(processor, Source.fromFolder(jar.getPath("/")));
    }
    Path declared =
        Jars.writeFolder(
            root.resolve(entry), List.of(Source.at(DECLARATIONS, text.getBytes(UTF_8))));
    return Audit.of(TestCompiler.javac().withProcessorPath(processor, declared), TWO_MARKED)
        .only(Check.INCREMENTAL)
        .run();
  }
}
