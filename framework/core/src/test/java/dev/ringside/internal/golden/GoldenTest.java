package dev.ringside.internal.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.internal.sourcetree.SourceTree;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import dev.ringside.truth.CompilationSubject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("serial") // javac warns of serializable lambdas in a package named internal.
final class GoldenTest extends GoldenFixture {
  @Test
  void oneFailureHasMissingExtraAndDifferingFiles() throws IOException {
    store(A, Source.at("demo/Bs.java", "class Bs {}"));
    assertThatThrownBy(() -> check(generating(CHANGED, B)))
        .hasMessageContainingAll(
            "Missing: demo/Bs.java was not generated. Did you mean demo/B.java",
            "Unexpected: Generator created demo/B.java in round 1",
            "Differs: demo/A.java\n  A > s: missing",
            "-Dringside.update=true");
    assertThat(golden.resolve(A.path())).hasBinaryContent(A.bytes());
  }

  @Test
  void filesAsPeopleSaveThemReadLikeCleanOnes() throws IOException {
    store(
        Source.at(A.path(), "\uFEFF" + A.text().replace("; ", ";  \r\n")),
        Source.at("r.txt", "\uFEFFa\r\n"));
    Compilation result = generating(A, Source.at("r.txt", "a\n"));
    check(result);
    store(Source.at(A.path(), A.text().getBytes(ISO_8859_1)));
    assertThatThrownBy(() -> check(result)).hasMessageContaining("demo/A.java is not UTF-8 text");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".DS_Store",
        "Thumbs.db",
        "demo/desktop.ini",
        "demo/A.java~",
        "demo/A.java.orig",
        "@notes/README.md",
        "@javac/@notes/why.txt"
      })
  void litterAndNotesAreIgnoredAndKept(String path) throws IOException {
    store(A, Source.at(path, "mine"));
    check(generating(A));
    update(generating(CHANGED));
    assertThat(golden.resolve(path)).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "META-INF/.index",
        "README.md",
        ".gitignore",
        "a.orig",
        "a.absent",
        "@ecj/a",
        "@notes/a"
      })
  void anyGeneratedFileIsMissedWhenItIsGone(String path) {
    update(generating(A, Source.at(path, "old")));
    check(generating(A, Source.at(path, "old")));
    assertThatThrownBy(() -> check(generating(A, Source.at(path, "new"))))
        .hasMessageContaining("Differs: ");
    assertThatThrownBy(() -> check(generating(A))).hasMessageContaining("was not generated");
  }

  @Test
  void aFileInAnotherPlaceFailsAndBothPlacesAreNamed() throws IOException {
    String service = "META-INF/services/java.lang.Runnable";
    store(Source.at(service, "demo.A"), B);
    Compilation misplaced =
        running(
            TestCompiler.javac(),
            turn -> {
              write(turn, SOURCE_OUTPUT, service, "demo.A");
              write(turn, SOURCE_OUTPUT, B.path(), B.text());
            });
    assertThatThrownBy(() -> check(misplaced))
        .hasMessageContainingAll(
            service
                + " stands for a file in CLASS_OUTPUT, but P wrote a resource in SOURCE_OUTPUT.",
            "its golden file is @source-output/" + service,
            "demo/B.java stands for a source from createSourceFile, but P wrote a resource in");
  }

  @Test
  void onePathCanBeInEveryPlace() throws IOException {
    Compilation result =
        running(
            TestCompiler.javac(),
            turn -> {
              write(turn, SOURCE_OUTPUT, "a.txt", "source");
              write(turn, CLASS_OUTPUT, "a.txt", "class");
              write(turn, CLASS_OUTPUT, B.path(), B.text());
            });
    update(result);
    assertThat(filesIn(golden))
        .containsExactlyInAnyOrder(
            Source.at("@source-output/a.txt", "source"),
            Source.at("a.txt", "class"),
            Source.at("@class-output/demo/B.java", B.text()));
    check(result);
  }

  @Test
  void bothLibrariesPassTheComparisonOn() throws IOException {
    store(Source.at(B.path(), "package demo; /** Doc. */ class B {}"));
    Compilation result = generating(B);
    SourceComparison strict = SourceComparison.standard().comparingJavadoc();
    check(result);
    for (Runnable assertion :
        List.<Runnable>of(
            () -> RingsideAssertions.assertThat(result).matchesGoldenFolder("my golden", strict),
            () -> RingsideAssertions.assertThat(result).matchesGoldenFolder(golden, strict),
            () -> CompilationSubject.assertThat(result).matchesGoldenFolder("my golden", strict),
            () -> CompilationSubject.assertThat(result).matchesGoldenFolder(golden, strict))) {
      assertThatThrownBy(assertion::run).hasMessageContaining("Differs: demo/B.java");
    }
  }

  @Test
  void anEmptyOutputIsKeptToo() {
    assertThatThrownBy(() -> check(generating())).hasMessageContaining("no such folder");
    assertThat(update(generating())).contains("added .gitkeep");
    check(generating());
    assertThatThrownBy(() -> check(generating(A))).hasMessageContaining("Unexpected");
    assertThatThrownBy(() -> check(TestCompiler.javac().compile(INPUT)))
        .hasMessageContaining("The compilation had no processors.");
  }

  @Test
  void aFailureMustBeDeclaredInTheSameWayInOneStatementOrTwo() throws IOException {
    store(A);
    TestCompiler failing =
        TestCompiler.javac().withProcessors(Stub.reportingError("no"), Stub.generating(1, A));
    Compilation failed = failing.compile(INPUT);
    String refusal = "but the compilation failed:\n  error: no\nIf it is meant to fail";
    assertThatThrownBy(
            () -> RingsideAssertions.assertThat(failed).failed().matchesGoldenFolder("my golden"))
        .hasMessageContaining(refusal);
    assertThatThrownBy(() -> check(failed)).hasMessageContaining(refusal);
    RingsideAssertions.assertThat(failed).despiteFailure().matchesGoldenFolder("my golden");
    check(failing.compile(Source.of("class X {} //~? error: no")));
    assertThatThrownBy(() -> check(failing.compile(Source.of("class X {} //~? error: other"))))
        .hasMessageContaining("Missing: an error containing \"other\"");
  }

  @Test
  void overridesApplyToTheirCompilerAndRelease() throws IOException {
    store(
        A,
        B,
        Source.at("@11/" + A.path(), CHANGED.text()),
        Source.at("@ecj/demo/B.java.absent", ""));
    check(generating(A, B));
    check(generating(TestCompiler.javac().withRelease(11), CHANGED, B));
    check(generating(TestCompiler.ecj(), A));
    check(generating(TestCompiler.ecj().withRelease(11), CHANGED));
    assertThatThrownBy(() -> check(generating(TestCompiler.javac().withRelease(11), A, B)))
        .hasMessageContaining("Differs: @11/demo/A.java");
    assertThatThrownBy(() -> check(generating(A))).hasMessageContaining("Missing: demo/B.java");
    store(Source.at("@eclipse/a", ""));
    assertThatThrownBy(() -> check(generating(A, B)))
        .hasMessageContaining("@eclipse in a golden folder is no override");
  }

  @Test
  void theSourceTreeIsFoundFromTheBuildsCopy() {
    System.clearProperty("ringside.resources");
    Path tree = Path.of("src/test/resources").toAbsolutePath();
    for (String name : List.of("golden/busy", "golden/new/deep", "brand-new")) {
      assertThat(SourceTree.folderFor(name)).contains(tree.resolve(name));
    }
    assertThat(SourceTree.folderFor("org/jspecify/annotations")).isEmpty();
  }
}
