package dev.ringside;

import static dev.ringside.testing.OtherJvm.ringsideWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import dev.ringside.testing.OtherJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs of users, compiled and run in JVMs that have only what those users have. */
final class OtherJvmTest {
  private static final String COMPILE =
      "var result = TestCompiler.javac().withProcessors(Stub.generating(1, Source.of(\"class G {}\"))).compile(Source.of(\"class X {}\"));";

  @TempDir Path folder;

  @Test
  void withNeitherAssertionLibraryAndNoFlagNothingIsPrinted() throws Exception {
    String body =
        COMPILE
            + "System.out.print(SourceComparison.standard().compare(Source.of(\"class  G{}\"), result.generatedSource(\"G\").get().content()));";
    assertThat(run(ringsideWith(), body, "-Duser.language=ja", "-Dfile.encoding=US-ASCII"))
        .isEqualTo("Optional.empty");
  }

  @Test
  void messagesAreTheSameInEveryLocale() throws Exception {
    String body =
        "System.out.print(TestCompiler.javac().compile(Source.of(\"class X { int }\")).messages());";
    assertThat(run(ringsideWith(), body, "-Duser.language=ja"))
        .isEqualTo("[X.java:1: error: <identifier> expected]");
  }

  @Test
  void withAssertjAlone() throws Exception {
    String body =
        COMPILE
            + "dev.ringside.assertj.RingsideAssertions.assertThat(result).generatedSource(\"G\").isEquivalentTo(\"enum G {}\");";
    assertThat(run(ringsideWith("assertj"), body)).contains("G: differs");
  }

  @Test
  void withTruthAlone() throws Exception {
    String body =
        COMPILE
            + "try { dev.ringside.truth.CompilationSubject.assertThat(result).generatedSourceFile(\"G\").hasSourceEquivalentTo(\"enum G {}\"); }"
            + " catch (AssertionError e) { System.out.print(e.getMessage() + e.getCause().getClass()); }";
    assertThat(run(ringsideWith("truth", "junit-4", "asm"), body))
        .contains("G: differs", "org.junit.ComparisonFailure");
  }

  @Test
  void withoutEcjTheErrorSaysWhatToAdd() throws Exception {
    assertThat(run(ringsideWith(), "TestCompiler.ecj();")).contains("Add org.eclipse.jdt:ecj");
  }

  @Test
  void withoutACompilerTheErrorSaysToUseAJdk() throws Exception {
    for (String body :
        List.of(
            "TestCompiler.javac();",
            "SourceComparison.standard().compare(Source.of(\"class A {}\"), Source.of(\"class A {}\"));")) {
      assertThat(run(ringsideWith(), body, "--limit-modules", "java.se"))
          .contains("has no compiler", "Run the tests on a JDK");
    }
  }

  @Test
  void testsOnTheModulePathSeeOtherModulesAndTheirPatches() throws Exception {
    Jars.write(
        folder.resolve("marks.jar"),
        Jars.compiled(
            Source.of("module marks { exports marks; }"),
            Source.of("package marks; public @interface Mark {}")));
    Jars.writeFolder(
        folder.resolve("patch"),
        Jars.compiled(Source.of("package patched; public class Helper {}")));
    Files.writeString(
        folder.resolve("module-info.java"),
        "module app { requires dev.ringside; requires marks; requires org.assertj.core; }");
    write(
        """
        var compiler = TestCompiler.javac().withProcessors(Stub.claiming(marks.Mark.class));
        var plain = compiler.compile(Source.of("@marks.Mark class X extends patched.Helper {}"));
        var modular = compiler.compile(Source.of("module m { requires marks; }"), Source.of("package a; @marks.Mark class X {}"));
        for (var result : java.util.List.of(plain, modular)) {
          dev.ringside.assertj.RingsideAssertions.assertThat(result).succeeded().processor("Claimer").claimed(marks.Mark.class);
        }
        System.out.print(dev.ringside.report.HtmlReport.of(plain).html().contains("color-scheme"));
        """);
    String modules = ringsideWith("assertj", "byte-buddy") + File.pathSeparator + "marks.jar";
    OtherJvm.run(folder, "javac", "-p", modules, "-d", "out", "module-info.java", "Main.java");
    assertThat(
            OtherJvm.run(
                folder,
                "java",
                "-p",
                modules + File.pathSeparator + "out",
                "--patch-module",
                "app=patch",
                "-m",
                "app/app.Main"))
        .isEqualTo("true");
  }

  private String run(String classPath, String body, String... flags) throws Exception {
    write(body);
    OtherJvm.run(folder, "javac", "-proc:none", "-cp", classPath, "-d", "out", "Main.java");
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(List.of("-cp", classPath + File.pathSeparator + "out", "app.Main"));
    return OtherJvm.run(folder, "java", arguments.toArray(String[]::new));
  }

  private void write(String body) throws IOException {
    Files.writeString(
        folder.resolve("Main.java"),
        "package app; import dev.ringside.*; import dev.ringside.source.*; import dev.ringside.stub.*;"
            + " public class Main { public static void main(String[] a) { try { "
            + body
            + " } catch (Throwable t) { System.out.print(t); } } }");
  }
}
