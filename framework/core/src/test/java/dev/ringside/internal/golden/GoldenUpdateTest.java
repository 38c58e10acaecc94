package dev.ringside.internal.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Scripted;
import dev.ringside.truth.CompilationSubject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("serial") // javac warns of serializable lambdas in a package named internal.
final class GoldenUpdateTest extends GoldenFixture {
  @Test
  void onlyWhatDiffersChangesAndTheOldFilesAreSaved() throws IOException {
    Source restyled = Source.at(B.path(), "// mine\n" + B.text());
    Source broken = Source.at(A.path(), "does not parse");
    Source old = Source.of("package old; class Old {}");
    store(broken, restyled, old, Source.at(".keep", ""));
    Compilation result = generating(A, B, Source.at("new.txt", "n"));

    String printed = update(result);

    assertThat(printed)
        .contains("removed old/Old.java", "changed demo/A.java", "added new.txt")
        .doesNotContain("B.java");
    assertThat(backupNamedIn(printed))
        .startsWith(Path.of("target"))
        .endsWithRaw(Path.of("my golden"));
    assertThat(filesIn(backupNamedIn(printed))).containsExactly(broken, old);
    assertThat(Source.fromFolder(golden)).containsExactly(A, restyled, Source.at("new.txt", "n"));
    assertThat(golden.toFile().list()).containsExactlyInAnyOrder(".keep", "demo", "new.txt");
    check(result);
    assertThat(update(result)).isEmpty();
  }

  @Test
  void aSecondUpdateKeepsTheFirstBackup() throws IOException {
    store(A);
    Path first = backupNamedIn(update(generating(CHANGED)));
    Path second = backupNamedIn(update(generating(A)));
    assertThat(filesIn(first)).containsExactly(A);
    assertThat(filesIn(second)).containsExactly(CHANGED);
  }

  @Test
  void aRenameAndARemovalTakeOneRun() throws IOException {
    store(B);
    Source renamed = Source.of("package demo; class Renamed {}");
    update(generating(renamed));
    assertThat(filesIn(golden)).containsExactly(renamed);
    store(
        Source.of("package old; @Generated class A { int i; }"),
        Source.at("META-INF/.index", "a"),
        Source.at("META-INF/services/a.B", "a"));
    update(generating(renamed));
    assertThat(filesIn(golden)).containsExactly(renamed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NOTES.md                      | mine                                | looks like a note
          demo/README.md                | mine                                | looks like a note
          README.de.md                  | mine                                | looks like a note
          why.adoc                      | mine                                | is unlike the generated files
          .todo                         | mine                                | is unlike the generated files
          why.txt                       | my reasons                          | is unlike the generated files
          data.json                     | {}                                  | is unlike the generated files
          fix/In.java                   | package fix; class In {}            | is unlike the generated files
          junit-platform.properties     | a=b                                 | holds settings for tests
          X.java                        | class X {}                          | is an input
          Y.java                        | class Y {} //~ error: no            | looks like a fixture
          Y.kt                          | class Y //~ error: no               | looks like a fixture
          other/demo/B.java             | package demo; class B {}            | is not in its package's folder
          other/G.java                  | class G {}                          | is not in its package's folder
          other/META-INF/services/a.B   | a.C                                 | seems to lie in another test's folder
          case/expected/a.txt           | a                                   | seems to lie in another test's folder
          other/out.txt                 | theirs                              | seems to lie in another test's folder
          """)
  void whatMayNotBeOldOutputIsNeverRemoved(String path, String text, String why)
      throws IOException {
    Source out = Source.at("out.txt", "mine");
    store(A, out, Source.at(path, text));
    assertRefused(
        () -> check(generating(CHANGED, out)), "It would remove " + path + ", which " + why);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"why.txt", "diagram.png", "demo/A.java.bak", "docs/why.md", "META-INF/why.txt"})
  void aNoteOfAnyNameStaysInAFolderCalledExpected(String note) throws IOException {
    golden = resources.resolve("expected");
    Source page = Source.at("docs/A.md", "# A has these fields: s");
    store(A, page, Source.at(note, "A is here for bug 12"));
    assertRefused(
        () ->
            RingsideAssertions.assertThat(generating(CHANGED, page))
                .matchesGoldenFolder("expected"),
        "It would remove " + note + ", which is unlike the generated files.");
  }

  @Test
  void aFolderCalledExpectedLosesItsOldSourcesAndData() throws IOException {
    golden = resources.resolve("expected");
    store(A, Source.at("app.properties", "a=b"), Source.at("docs/A.md", "# A has these fields: s"));
    Source page = Source.at("docs/B.md", "# B has these fields: none");
    updating(() -> RingsideAssertions.assertThat(generating(page)).matchesGoldenFolder("expected"));
    assertThat(filesIn(golden)).containsExactly(page);
  }

  @Test
  void aMoveToAnotherPackageTakesOneRun() throws IOException {
    store(Source.of("package old.api; class A { old.api.A next; String older; }"));
    Source moved = Source.of("package g; class A { g.A next; String older; }");
    update(generating(moved));
    assertThat(filesIn(golden)).containsExactly(moved);
  }

  @Test
  void aRenameInAMatrixLeavesNoMarkerBehind() throws IOException {
    store(B);
    Files.createDirectory(golden.resolve("@ecj"));
    Source renamed = Source.of("package demo; class Renamed {}");
    update(generating(TestCompiler.ecj(), renamed));
    update(generating(renamed));
    assertThat(filesIn(golden))
        .extracting(Source::path)
        .containsExactly("@ecj/demo/Renamed.java", "demo/Renamed.java");
  }

  @Test
  void aFileThatAnOverrideLinksToIsInDoubt() throws IOException {
    store(A);
    Files.createSymbolicLink(
        Files.createDirectories(golden.resolve("@ecj/demo")).resolve("A.java"),
        golden.resolve(A.path()));
    assertRefused(() -> check(generating(CHANGED)), "A.java is a link to ");
  }

  @Test
  void aSourceWithTheProcessorsAnnotationIsTakenForAFixture() throws IOException {
    store(A, Scripted.marked("@A class Other {}"));
    Compilation result =
        TestCompiler.javac()
            .withProcessors(Scripted.p("A").first(turn -> turn.source("demo.A", A.text())))
            .compile(Scripted.marked("@A class X {}"));
    assertRefused(() -> check(result), "Other.java, which looks like a fixture");
  }

  @Test
  void aFolderOfSomethingElseIsLeftAlone() throws IOException {
    store(B);
    assertRefused(
        () -> check(generating(A)), "It holds demo/B.java and none of the generated files");
    for (String outside : List.of("", "../elsewhere")) {
      assertThatIllegalArgumentException()
          .isThrownBy(
              () -> RingsideAssertions.assertThat(generating()).matchesGoldenFolder(outside));
    }
  }

  @Test
  void onlyAFolderInsideTheTestResourcesIsWritten(@TempDir Path elsewhere) throws IOException {
    for (Path folder : List.of(resources, elsewhere)) {
      assertRefused(
          () ->
              RingsideAssertions.assertThat(generating(A))
                  .matchesGoldenFolder(folder, SourceComparison.standard()),
          "It is not a folder inside this module's test resources");
    }
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void aCaseIsUpdatedOnlyFromItsOwnInput() throws IOException {
    Jars.writeFolder(resources.resolve("case/input"), List.of(Source.of("class Other {}")));
    Jars.writeFolder(resources.resolve("case/expected"), List.of(A));
    for (String name : List.of("case/expected", "case/expected/demo", "case/input")) {
      assertRefused(
          () -> RingsideAssertions.assertThat(generating(CHANGED)).matchesGoldenFolder(name),
          "It belongs to the case " + resources.resolve("case"));
    }
  }

  @Test
  void nothingIsWrittenThroughALink() throws IOException {
    Path outside = Jars.writeFolder(resources.resolve("outside"), List.of(A));
    Files.createSymbolicLink(golden, outside);
    assertRefused(() -> check(generating(CHANGED)), golden + " is a link");
    Files.delete(golden);

    Files.createSymbolicLink(
        Files.createDirectories(golden).resolve("demo"), outside.resolve("demo"));
    assertThatThrownBy(() -> update(generating(CHANGED))).hasMessageContaining("holds a link");
    Files.delete(golden.resolve("demo"));

    Files.createSymbolicLink(
        Files.createDirectory(golden.resolve("demo")).resolve("A.java"), outside.resolve(A.path()));
    assertRefused(() -> check(generating(CHANGED)), "demo/A.java is a link to ");
    assertThat(golden.resolve(A.path())).isSymbolicLink();
  }

  @Test
  void aFolderThatALinkLeadsToIsInDoubt() throws IOException {
    store(A);
    Files.createSymbolicLink(resources.resolve("theirs"), golden);
    assertRefused(() -> check(generating(CHANGED)), "theirs is a link to ");
  }

  @Test
  void aRunWithoutTheProcessorChangesNothing() throws IOException {
    golden = resources.resolve("expected");
    store(A);
    Compilation idle =
        TestCompiler.javac().withProcessors(() -> Scripted.p("A"), Stub.observing()).compile(INPUT);
    assertRefused(
        () -> RingsideAssertions.assertThat(idle).matchesGoldenFolder("expected"),
        "No processor was called",
        "Missing: demo/A.java");
  }

  @Test
  void aFailureThatATypoCausedChangesNothing() throws IOException {
    golden = resources.resolve("expected");
    store(A);
    Compilation typo =
        TestCompiler.javac()
            .withProcessors(Scripted.p())
            .compile(Source.of("class X { Strng s; }"));
    assertRefused(
        () -> RingsideAssertions.assertThat(typo).despiteFailure().matchesGoldenFolder("expected"),
        "This error is neither its own nor marked:\n  X.java:1: error: cannot find symbol");
  }

  @Test
  void aFailureUpdatesOnlyIfItIsDeclared() throws IOException {
    store(A);
    TestCompiler failing =
        TestCompiler.javac().withProcessors(Stub.reportingError("no"), Stub.generating(1, CHANGED));
    assertRefused(() -> check(failing.compile(INPUT)), "but the compilation failed");
    assertRefused(
        () -> check(failing.compile(Source.of("class X {} //~? error: other"))), "Missing");
    assertThat(update(failing.compile(Source.of("class X {} //~? error: no")))).contains("changed");
  }

  @Test
  void anUnmetMarkerStopsTheUpdate() throws IOException {
    store(A);
    Compilation silent =
        TestCompiler.javac()
            .withProcessors(Stub.generating(1, CHANGED))
            .compile(Source.of("class X {} //~ warning: careful"));
    assertRefused(() -> check(silent), "Missing: a warning containing \"careful\"");
  }

  @Test
  void anotherMissedExpectationStopsTheUpdateOrTakesItBack() throws IOException {
    store(A, B);
    assertRefused(
        () ->
            CompilationSubject.assertThat(generating(CHANGED, Source.at("new/a.txt", "a")))
                .matchesGoldenFolder("my golden")
                .hadWarningCount(1),
        "Expected 1 warning");
    assertThat(golden.resolve("new")).doesNotExist();
    assertRefused(
        () -> {
          RingsideSoftAssertions softly = new RingsideSoftAssertions();
          softly.assertThat(generating(CHANGED)).failed().matchesGoldenFolder("my golden");
          softly.assertAll();
        },
        "The compilation missed another of the test's expectations.");
  }

  @Test
  void aWriteThatFailsLeavesTheFolderAsItWas() throws IOException {
    store(A, B, Source.at("list/.gitkeep", ""));
    List<Source> before = filesIn(golden);
    assertThatThrownBy(() -> update(generating(CHANGED, Source.at("list", "a"))))
        .hasMessageContaining("and left it as it was");
    assertThat(filesIn(golden)).isEqualTo(before);
  }

  @Test
  void theRunsOfALoopCannotShareAFolder() throws IOException {
    store(A);
    assertRefused(
        () -> {
          for (Source output : List.of(CHANGED, A)) {
            check(
                TestCompiler.javac()
                    .withProcessors(Stub.generating(1, output))
                    .compile(Source.of("class X" + output.text().length() + " {}")));
          }
        },
        "GoldenUpdateTest.theRunsOfALoopCannotShareAFolder uses this folder too, and has other output.");
  }

  @Test
  void aNestedFolderTakesBackTheUpdateOfItsParent() throws IOException {
    Source mine = Source.at("mine.txt", "mine");
    Source theirs = Source.at("theirs.txt", "theirs");
    store(mine, Source.at("inner/theirs.txt", "theirs"));
    assertRefused(
        () -> {
          check(generating(mine));
          RingsideAssertions.assertThat(generating(theirs)).matchesGoldenFolder("my golden/inner");
        },
        "has its golden folder around this one");
  }

  @Test
  void twoCompilersCannotOverwriteEachOther() throws IOException {
    update(generating(A, B));
    Compilation other = generating(TestCompiler.ecj(), CHANGED);
    assertRefused(() -> check(other), "create the folder @ecj-");

    Files.createDirectory(golden.resolve("@ecj"));
    assertThat(update(other)).contains("added @ecj/demo/A.java", "added @ecj/demo/B.java.absent");
    check(other);
    check(generating(A, B));
    assertThat(update(generating(TestCompiler.ecj(), CHANGED, B)))
        .contains("removed @ecj/demo/B.java.absent");
  }

  @Test
  void anEmptyOverrideGetsWhatItsCompilerHadMatchedInTheBase() throws IOException {
    store(A, B);
    Files.createDirectory(golden.resolve("@ecj"));
    List<Compilation> matrix =
        List.of(generating(TestCompiler.ecj(), A, B), generating(CHANGED, Source.at("n.txt", "")));
    matrix.forEach(GoldenFixture::update);
    matrix.forEach(GoldenFixture::check);
    assertThat(golden.resolve("@ecj/demo/A.java")).hasBinaryContent(A.bytes());
  }
}
