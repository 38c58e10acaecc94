package dev.ringside.expect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Jars;
import dev.ringside.truth.CompilationSubject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("sets system properties")
final class GoldenTest {
  private static final Source INPUT = Source.of("class X {}");
  private static final Source A = Source.of("package demo; class A { String s = \"é\"; }");
  private static final Source B = Source.of("package demo; class B {}");
  private static final Source CHANGED = Source.of("package demo; class A { int i; }");

  @TempDir Path resources;
  private Path golden;

  @BeforeEach
  void pointAtTheFolder() {
    System.setProperty("ringside.resources", resources.toString());
    golden = resources.resolve("my golden");
  }

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
  }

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
        Source.at("r.txt", "\uFEFFa\r\n"),
        Source.at(".DS_Store", "x"),
        Source.at("README.md", "x"));
    Compilation result = generating(A, Source.at("r.txt", "a\n"));
    check(result);
    store(Source.at(A.path(), A.text().getBytes(ISO_8859_1)));
    assertThatThrownBy(() -> check(result)).hasMessageContaining("demo/A.java is not UTF-8 text");
  }

  @Test
  void anUpdateChangesOnlyWhatDiffersAndSaysSo() throws IOException {
    Source restyled = Source.at(B.path(), "// mine\n" + B.text());
    store(
        Source.at(A.path(), "does not parse"),
        restyled,
        Source.at("old/Old.java", "class Old {}"),
        Source.at("README.md", "x"),
        Source.at(".keep", ""));
    Compilation result = generating(A, B, Source.at("new.txt", "n"));
    assertThat(update(result))
        .contains("removed old/Old.java", "changed demo/A.java", "added new.txt")
        .doesNotContain("B.java");
    assertThat(Source.fromFolder(golden))
        .containsExactly(Source.at("README.md", "x"), A, restyled, Source.at("new.txt", "n"));
    assertThat(golden.toFile().list())
        .containsExactlyInAnyOrder(".keep", "README.md", "demo", "new.txt");
    check(result);
    assertThat(update(result)).isEmpty();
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
  }

  @Test
  void aGeneratedReadmeOrHiddenFileIsCompared() throws IOException {
    store(Source.at("README.md", "old"), Source.at(".index", "old"));
    assertThatThrownBy(
            () -> check(generating(Source.at("README.md", "new"), Source.at(".index", "new"))))
        .hasMessageContainingAll("Differs: README.md", "Differs: .index");
  }

  @Test
  void anUnexpectedFailureNeverUpdatesOrPasses() throws IOException {
    store(A);
    TestCompiler failing = TestCompiler.javac().withProcessors(Stub.reportingError("no"));
    assertThatThrownBy(() -> update(failing.compile(INPUT)))
        .hasMessageContaining("left them alone, since the compilation failed");
    assertThatThrownBy(() -> update(failing.compile(Source.of("class X {} //~? error: other"))))
        .hasMessageContaining("Missing");
    assertThatThrownBy(() -> check(failing.withProcessors(Stub.generating(1, A)).compile(INPUT)))
        .hasMessageContaining("the compilation failed");
    assertThat(Source.fromFolder(golden)).containsExactly(A);
    assertThat(
            update(
                failing
                    .withProcessors(Stub.generating(1, CHANGED))
                    .compile(Source.of("class X {} //~? error: no"))))
        .contains("changed");
    RingsideAssertions.assertThat(
            failing.withProcessors(Stub.generating(1, CHANGED)).compile(INPUT))
        .failed()
        .matchesGoldenFolder("my golden");
  }

  @Test
  void anUpdateLeavesAFolderOfSomethingElseAlone() throws IOException {
    store(B);
    assertThatThrownBy(() -> update(generating(A)))
        .hasMessageContaining("it holds demo/B.java and none of the generated files");
    store(A, Source.at("input/X.java", INPUT.text()));
    assertThatThrownBy(() -> update(generating(A, B)))
        .hasMessageContaining("input/X.java, which is an input");
    assertThat(Source.fromFolder(golden)).hasSize(3);
    for (String outside : List.of("", "../elsewhere")) {
      assertThatIllegalArgumentException()
          .isThrownBy(
              () -> RingsideAssertions.assertThat(generating()).matchesGoldenFolder(outside));
    }
  }

  @Test
  void anUpdateNeverWritesThroughALink() throws IOException {
    Path outside = Jars.writeFolder(resources.resolve("outside"), List.of(A));
    Files.createSymbolicLink(
        Files.createDirectories(golden).resolve("demo"), outside.resolve("demo"));
    assertThatThrownBy(() -> update(generating(CHANGED))).hasMessageContaining("holds a link");
    Files.delete(golden.resolve("demo"));
    Files.createSymbolicLink(
        Files.createDirectory(golden.resolve("demo")).resolve("A.java"), outside.resolve(A.path()));
    assertThat(update(generating(CHANGED))).contains("changed demo/A.java");
    assertThat(Source.fromFolder(outside)).containsExactly(A);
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
  void twoCompilersCannotOverwriteEachOtherInOneUpdate() throws IOException {
    update(generating(A, B));
    Compilation other = generating(TestCompiler.ecj(), CHANGED);
    assertThatThrownBy(() -> update(other)).hasMessageContaining("create the folder @ecj-");
    Files.createDirectory(golden.resolve("@ecj"));
    assertThat(update(other)).contains("added @ecj/demo/A.java", "added @ecj/demo/B.java.absent");
    check(other);
    check(generating(A, B));
    assertThat(update(generating(TestCompiler.ecj(), CHANGED, B)))
        .contains("removed @ecj/demo/B.java.absent");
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

  private void store(Source... files) throws IOException {
    Jars.writeFolder(golden, List.of(files));
  }

  private static Compilation generating(Source... files) {
    return generating(TestCompiler.javac(), files);
  }

  private static Compilation generating(TestCompiler compiler, Source... files) {
    return compiler.withProcessors(Stub.generating(1, files)).compile(INPUT);
  }

  private static void check(Compilation compilation) {
    RingsideAssertions.assertThat(compilation).matchesGoldenFolder("my golden");
  }

  /** Returns what the update printed. */
  private static String update(Compilation compilation) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setProperty("ringside.update", "true");
    try {
      check(compilation);
    } finally {
      System.clearProperty("ringside.update");
      System.setOut(original);
    }
    return printed.toString(UTF_8);
  }
}
