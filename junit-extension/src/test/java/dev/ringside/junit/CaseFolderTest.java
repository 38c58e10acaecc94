package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.audit.Check;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated("sets system properties")
final class CaseFolderTest {
  @TempDir Path folder;

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
    System.clearProperty("ringside.update");
  }

  @Test
  void aRegressionTestIsAFolderAndAnUpdate() throws IOException {
    Path added = folder.resolve("fresh/bug 12");
    Files.writeString(
        Files.createDirectories(added.resolve("input")).resolve("X.java"),
        "\uFEFF" + Samples.X + "\r\n");
    Files.writeString(
        added.resolve("options.txt"),
        "\uFEFF-Atext=café  \r\n\r\n--release 11\r\njavac:-Xlint:-options\r\n");
    System.setProperty("ringside.resources", folder.toString());
    assertThat(run().failures).hasSize(1);

    System.setProperty("ringside.update", "true");
    assertThat(run().failures).isEmpty();
    System.clearProperty("ringside.update");
    assertThat(added.resolve("expected/XTag.java")).content(UTF_8).contains("\"café\"");
    assertThat(run().passed).hasSize(1);

    Files.createDirectory(folder.resolve("fresh/empty"));
    assertThat(run().failures)
        .singleElement()
        .asString()
        .contains("fresh/empty has no Java source");
  }

  @Test
  void casesComeFromAJarToo() throws IOException {
    Path jar = folder.resolve("my cases.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : List.of("fresh/", "fresh/a/", "fresh/a/input/", "fresh/a/expected/")) {
        out.putNextEntry(new ZipEntry(name));
      }
      for (Source file : Source.fromResourceFolder("cases/good/plain")) {
        out.putNextEntry(new ZipEntry("fresh/a/" + file.path()));
        out.write(file.bytes());
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    try (URLClassLoader withJar = new URLClassLoader(new URL[] {jar.toUri().toURL()}, original)) {
      thread.setContextClassLoader(withJar);
      Results results = run();
      assertThat(results.failures).isEmpty();
      assertThat(results.passed).hasSize(1);
      System.setProperty("ringside.update", "true");
      assertThat(Runs.of(Updates.class, "otherOutput", folder).failures)
          .singleElement()
          .asString()
          .contains("was not found in a source tree");
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  @Test
  void litterIsIgnored() throws IOException {
    useCase("a");
    for (String name : List.of("Thumbs.db", "desktop.ini", "options.txt~", "X.java.orig")) {
      for (String place : List.of("fresh/", "fresh/a/", "fresh/a/input/", "fresh/old.orig/")) {
        write(place + name, "litter");
      }
    }
    Results results = run();
    assertThat(results.failures).isEmpty();
    assertThat(results.passed).containsExactly("a");
  }

  @Test
  void aCaseThatCannotBeReadFailsAlone() throws IOException {
    useCase("a");
    useCase("b");
    Files.createSymbolicLink(folder.resolve("fresh/b/expected/loop"), folder.resolve("fresh/b"));
    Results results = run();
    assertThat(results.passed).containsExactly("a");
    assertThat(results.failures).singleElement().asString().contains("Case b: ");
  }

  @Test
  void anAmbiguousOptionFailsItsCase() throws IOException {
    useCase("a");
    write("fresh/a/options.txt", "-Atext=none  # why");
    assertThat(run().failures)
        .singleElement()
        .asString()
        .contains(folder.resolve("fresh/a/options.txt") + ":1 can be read in two ways");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @EnabledIfSystemProperty(named = "native.encoding", matches = "UTF-8")
  void anAccentedNameThatTheLocaleCannotSpellSaysSo() throws Exception {
    useCase("café");
    useCase("plain");
    ProcessBuilder jvm =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "-Dringside.resources=" + folder,
            FreshCases.class.getName(),
            folder.toString());
    jvm.environment().put("LC_ALL", "C");
    Process process = jvm.redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("passed: [plain]", "cannot be spelt in this JVM's locale", "LC_ALL=C.UTF-8");
  }

  @Test
  void anUpdateWaitsForEveryOtherExpectation() throws IOException {
    useCase("a");
    Path golden = write("fresh/a/expected/XTag.java", "class XTag {}");
    System.setProperty("ringside.update", "true");

    assertThat(Runs.of(Updates.class, "bodyFails", folder).failures)
        .singleElement()
        .asString()
        .contains("wrong output");
    assertThat(Runs.of(Updates.class, "auditFails", folder).failures)
        .singleElement()
        .asString()
        .contains("not one check could run");
    assertThat(golden).hasContent("class XTag {}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"failsLater", "abortsLater", "anotherExtensionFails", "dynamicTestFails"})
  void anUpdateIsTakenBackUnlessItsTestPasses(String test) throws IOException {
    useCase("a");
    Path golden = write("fresh/a/expected/XTag.java", "class XTag {}");
    System.setProperty("ringside.update", "true");

    Results results = Runs.of(Updates.class, test, folder);
    assertThat(results.passed).isEmpty();
    assertThat(results.failures)
        .allSatisfy(failure -> assertThat(failure).hasMessageContaining("later"));
    assertThat(golden).hasContent("class XTag {}");
  }

  @Test
  void testsShareAFolderOnlyIfTheyDeclareTheSameSettings() throws Exception {
    Source tests =
        Source.of(
            """
            package dev.ringside.junit;

            @Processors(Tagger.class)
            class Sharing {
              @ProcessorTest(cases = "same") void same() {}
              @Audited @ProcessorTest(cases = "same", processors = Tagger.class) void audited() {}
              @ProcessorTest(cases = "same", compilers = CompilerKind.ECJ, options = "ecj:-warn:none")
              void onEcj() {}
              @ProcessorTest(cases = "options") void options() {}
              @ProcessorTest(cases = "options", options = "-Atext=x") void otherOptions() {}
              @ProcessorTest(cases = "processors") void processors() {}
              @ProcessorTest(cases = "processors", processors = Tagger.Rival.class) void rival() {}

              @CompileWith(jdks = 21) static class OnAnotherJdk extends Sharing {}

              @Processors(Tagger.class)
              static class Base {
                @ProcessorTest(sources = "heir/a/input", expected = "heir/golden") void heir() {}
              }
              @CompileWith(options = "-Atext=x") static class Heir extends Base {}

              public static void main(String[] none) {
                var reports = java.nio.file.Path.of("target");
                for (String test : new String[] {"same", "options", "processors"}) {
                  System.out.println(Runs.of(Sharing.class, test, reports).failures);
                }
                System.out.println(Runs.of(Base.class, "heir", reports).failures);
              }
            }
            """);
    for (Source file : TestCompiler.javac().compile(tests).classFiles()) {
      Files.write(write("target/test-classes/" + file.path(), ""), file.bytes());
    }
    List<String> refused = List.of("options/a/expected", "processors/a/expected", "heir/golden");
    for (String root : List.of("src/test/resources/", "target/test-classes/")) {
      for (String cases : List.of("same", "options", "processors", "heir")) {
        write(root + cases + "/a/input/X.java", Samples.X);
      }
      write(root + "same/a/expected/XTag.java", "class XTag {}");
      for (String golden : refused) {
        write(root + golden + "/XTag.java", "class XTag {}");
      }
    }

    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dringside.update=true",
                "-cp",
                folder.resolve("target/test-classes")
                    + File.pathSeparator
                    + System.getProperty("java.class.path"),
                "dev.ringside.junit.Sharing")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains(
            "Sharing.options and dev.ringside.junit.Sharing.otherOptions use this folder",
            "Sharing.processors and dev.ringside.junit.Sharing.rival use this folder",
            "Sharing$Base.heir and dev.ringside.junit.Sharing$Heir.heir use this folder");
    Path resources = folder.resolve("src/test/resources");
    assertThat(resources.resolve("same/a/expected/XTag.java")).content().contains("none");
    for (String golden : refused) {
      assertThat(resources.resolve(golden + "/XTag.java")).hasContent("class XTag {}");
    }
  }

  /** Its callback comes after Ringside's, if it is registered first. */
  static final class FailingLast implements AfterEachCallback {
    @Override
    public void afterEach(ExtensionContext context) {
      if (context.getTags().contains("doomed")) {
        throw new AssertionError("later");
      }
    }
  }

  @ExtendWith(FailingLast.class)
  @Processors(Tagger.class)
  static class Updates {
    @Test
    void failsLater(TestCompiler compiler) {
      update(compiler);
      throw new AssertionError("later");
    }

    @Test
    void abortsLater(TestCompiler compiler) {
      update(compiler);
      Assumptions.abort("later");
    }

    @Tag("doomed")
    @ProcessorTest(cases = "fresh")
    void anotherExtensionFails() {}

    @TestFactory
    Stream<DynamicTest> dynamicTestFails(TestCompiler compiler) {
      return Stream.of(
          DynamicTest.dynamicTest(
              "fails",
              () -> {
                update(compiler);
                throw new AssertionError("later");
              }));
    }

    private static void update(TestCompiler compiler) {
      RingsideAssertions.assertThat(
              compiler.compile(Source.fromResourceFolder("cases/good/plain/input")))
          .matchesGoldenFolder("fresh/a/expected");
    }

    @ProcessorTest(cases = "fresh")
    void bodyFails() {
      throw new AssertionError("wrong output");
    }

    @ProcessorTest(cases = "fresh", options = "-Atext=other")
    void otherOutput() {}

    @Audited(only = Check.SOURCE_ORDER)
    @ProcessorTest(cases = "fresh")
    void auditFails() {}
  }

  /** Runs the cases in a JVM of its own. */
  static final class FreshCases {
    private FreshCases() {}

    public static void main(String[] arguments) {
      Results results = Runs.of(Samples.Several.class, "freshCases", Path.of(arguments[0]));
      System.out.println("passed: " + results.passed + ", failed: " + results.failures);
    }
  }

  /** Adds a case that passes. */
  private void useCase(String name) throws IOException {
    System.setProperty("ringside.resources", folder.toString());
    for (Source file : Source.fromResourceFolder("cases/good/plain")) {
      write("fresh/" + name + "/" + file.path(), file.text());
    }
  }

  private Path write(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Results run() {
    return Runs.of(Samples.Several.class, "freshCases", folder);
  }
}
