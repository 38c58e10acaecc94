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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Programs of users, compiled and run in JVMs that have only what those users have. */
@Tag("slow")
final class OtherJvmTest {
  /** These tests run on the compiled classes, and only the jar has ASM inside it. */
  private static final String ADD_ASM = "--add-modules=org.objectweb.asm";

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
                ADD_ASM,
                "--patch-module",
                "app=patch",
                "-m",
                "app/app.Main"))
        .isEqualTo("true");
  }

  @Test
  void aProcessorPathCannotSeeTestsOnTheModulePath() throws Exception {
    String probe =
        """
        import java.util.Set;
        import javax.annotation.processing.*;
        import javax.lang.model.element.TypeElement;
        public class Probe extends AbstractProcessor {
          public Probe() {
            for (String name : "com.sun.source.util.Trees java.sql.Date app.Main com.google.common.base.Ascii".split(" ")) {
              try {
                System.out.print(Class.forName(name).getSimpleName() + " ");
              } catch (ClassNotFoundException e) {
                System.out.print("- ");
              }
            }
          }
          public boolean process(Set<? extends TypeElement> a, RoundEnvironment r) { return false; }
        }
        """;
    Jars.write(
        folder.resolve("probe.jar"),
        Jars.compiled(
            Source.of(probe),
            Source.at("META-INF/services/javax.annotation.processing.Processor", "Probe")));
    Files.writeString(
        folder.resolve("module-info.java"),
        "module app { requires dev.ringside; requires java.sql; }");
    write(
        """
        TestCompiler.javac().withProcessorPath(java.nio.file.Path.of("probe.jar")).compile(Source.of("class X {}"));
        """);
    OtherJvm.run(
        folder, "javac", "-p", ringsideWith(), "-d", "out", "module-info.java", "Main.java");
    String modules = ringsideWith() + File.pathSeparator + "out";
    assertThat(OtherJvm.run(folder, "java", "-p", modules, ADD_ASM, "-m", "app/app.Main"))
        .isEqualTo("Trees Date - - ");
  }

  /** As under Surefire's forkCount=0, where the JVM finds no provider for Jimfs's URIs. */
  @Test
  void aFilersUriGivesAPathWhenRingsideIsInALoaderOfItsOwn() throws Exception {
    write(
        """
        TestCompiler.javac().inspect(Source.of("class X {}"), model -> {
          var file = model.environment().getFiler().createResource(javax.tools.StandardLocation.CLASS_OUTPUT, "", "f");
          System.out.print(java.nio.file.Path.of(file.toUri()).getFileName());
        });
        """);
    Files.writeString(
        folder.resolve("Launcher.java"),
        """
        public class Launcher {
          public static void main(String[] paths) throws Exception {
            var urls = new java.net.URL[paths.length];
            for (int i = 0; i < urls.length; i++) urls[i] = new java.io.File(paths[i]).toURI().toURL();
            new java.net.URLClassLoader(urls).loadClass("app.Main").getMethod("main", String[].class).invoke(null, (Object) paths);
          }
        }
        """);
    OtherJvm.run(folder, "javac", "-proc:none", "-cp", ringsideWith(), "-d", "out", "Main.java");
    List<String> arguments = new ArrayList<>(List.of("Launcher.java", "out"));
    arguments.addAll(List.of(ringsideWith().split(File.pathSeparator, -1)));
    assertThat(OtherJvm.run(folder, "java", arguments.toArray(String[]::new))).isEqualTo("f");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFileNameThatTheLocaleCannotSpellIsExplained() throws Exception {
    write(
        """
        for (Runnable use : java.util.List.<Runnable>of(
            () -> Source.fromFolder(java.nio.file.Path.of("fixture")),
            () -> Source.fromResource("fixture/Gr\\u00f6.java"),
            () -> TestCompiler.javac().onDisk().compile(Source.of("class Gr\\u00f6 {}")))) {
          try { use.run(); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        }
        """);
    OtherJvm.run(folder, "javac", "-proc:none", "-cp", ringsideWith(), "-d", ".", "Main.java");
    // A shell makes the file, since this JVM's own locale may not be able to.
    String script =
        "mkdir fixture && touch \"$(printf 'fixture/Gr\\303\\266.java')\""
            + " && LC_ALL=C \"$0/bin/java\" -cp \"$1:.\" app.Main";
    String printed =
        OtherJvm.run(
            folder, "/bin/sh", "-c", script, System.getProperty("java.home"), ringsideWith());
    assertThat(printed.lines())
        .hasSize(3)
        .allSatisfy(
            line -> assertThat(line).contains("Gr?", "this JVM's locale", "LC_ALL=C.UTF-8"));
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
