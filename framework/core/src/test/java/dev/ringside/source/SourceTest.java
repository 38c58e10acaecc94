package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SourceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          class A {}                                                     | A.java
          package a . b; class A {} public final class B {} class C {}   | a/b/B.java
          /* class No */ package é; @X(A.class) @interface Ü {}          | é/Ü.java
          import a.record.module; record R(int x) { public class In {} } | R.java
          @X({"}", '{'}) enum E { A }                                    | E.java
          @Deprecated package a;                                         | a/package-info.java
          @Deprecated open module a.b { requires c; }                    | module-info.java
          package a; class Broken { int                                  | a/Broken.java
          """)
  void thePathFollowsFromTheDeclarations(String code, String path) {
    assertThat(Source.of(code).path()).isEqualTo(path);
    assertThat(Source.of("\uFEFF// first\r\n" + code).path()).isEqualTo(path);
  }

  @Test
  void aNameIsNotCode() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.of("demo/Point.java"))
        .withMessageContaining("Source.fromResource");
  }

  @ParameterizedTest
  @CsvSource({
    "../A.java,leaves the root",
    "a/../../A.java,leaves the root",
    "a\\..\\..\\A.java,leaves the root",
    "/etc/a,is absolute",
    "C:\\a,is absolute",
    "a/,names no file",
    "'',names no file"
  })
  void aPathStaysBelowTheRoot(String path, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.at(path, ""))
        .withMessageContaining(cause);
  }

  @Test
  void aPathHasOneSpelling() {
    assertThat(Source.at(".\\a//b/../C.java", "x")).isEqualTo(Source.at("a/C.java", "x"));
  }

  @Test
  void aFileAsPeopleSaveItCompilesLikeACleanOne(@TempDir Path folder) throws Exception {
    String clean =
        "package a;\npublic class X {\n  public static final String S = \"\"\"\n    é\n    \"\"\";\n}\n";
    Path file = Files.createDirectory(folder.resolve("my files")).resolve("X.java");
    Files.writeString(file, "\uFEFF" + clean.replace("\n", "  \r\n"));
    Compilation saved = TestCompiler.javac().compile(Source.fromPath(file));
    assertThat(saved.classFiles())
        .isNotEmpty()
        .isEqualTo(TestCompiler.javac().compile(Source.of(clean)).classFiles());
  }

  @Test
  void aFolderIsReadWithoutItsHiddenFiles(@TempDir Path folder) throws IOException {
    Jars.writeFolder(
        folder,
        Stream.of("b/B.java", "a.txt", ".DS_Store", ".git/x")
            .map(path -> Source.at(path, ""))
            .toList());
    assertThat(Source.fromFolder(folder)).map(Source::path).containsExactly("a.txt", "b/B.java");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.fromPath(folder))
        .withMessageContaining("Source.fromFolder");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.fromFolder(folder.resolve("no")))
        .withMessageContaining("There is no folder");
  }

  @Test
  void aFolderIsReadWithoutWhatEditorsAndSystemsLeave(@TempDir Path folder) throws IOException {
    Jars.writeFolder(
        folder,
        Stream.of("b/B.java", "b/B.java~", "b/B.java.orig", "b/Thumbs.db", "Desktop.ini")
            .map(path -> Source.at(path, ""))
            .toList());
    assertThat(Source.fromFolder(folder)).map(Source::path).containsExactly("b/B.java");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkThatLeadsNowhereIsNotPassedOver(@TempDir Path folder) throws IOException {
    Files.createSymbolicLink(folder.resolve("B.java"), folder.resolve("gone"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.fromFolder(folder))
        .withMessageContaining("B.java leads to no file");
  }

  @Test
  void resourcesAreReadFromFoldersAndJars() {
    assertThat(Source.fromResource("/fixtures/Point.java").path()).isEqualTo("demo/Point.java");
    assertThat(Source.fromResourceFolder("fixtures/"))
        .map(Source::path)
        .containsExactly("Point.java");
    assertThat(Source.fromResourceFolder("org/jspecify/annotations"))
        .map(Source::path)
        .contains("Nullable.class");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.fromResource("fixtures"))
        .withMessageContaining("is a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fixtures/Piont.java", "Point.java", "fixture/Point.java"})
  void aMissingResourceGetsNearNames(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Source.fromResource(name))
        .withMessageContaining(
            "There is no resource "
                + name
                + " on the class path. Did you mean fixtures/Point.java?");
  }
}
