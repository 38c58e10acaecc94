package dev.ringside.internal.golden;

import static java.util.stream.Collectors.joining;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Updates in modules as builds lay them out, each from a JVM that runs only some of its tests. */
@Tag("slow")
final class GoldenModuleTest {
  private static final String TESTS =
      """
      import static dev.ringside.assertj.RingsideAssertions.assertThat;
      import dev.ringside.*;
      import dev.ringside.source.*;

      public class Tests {
        static dev.ringside.result.Compilation run() {
          var stub = dev.ringside.stub.Stub.generating(1, Source.at("out.txt", "new"));
          return TestCompiler.javac().withProcessors(stub).compile(Source.of("class X {}"));
        }

        void inner() { assertThat(run()).matchesGoldenFolder("parent/inner"); }
        void sharer() { assertThat(run()).matchesGoldenFolder("shared", SourceComparison.standard().masking("x")); }
        void outer() { assertThat(run()).succeeded().matchesGoldenFolder("outer"); }
        void reader() { Source.fromResourceFolder("fixtures"); }
        String data() { return "mixed/data.json"; }
        static void own() { assertThat(run()).matchesGoldenFolder("own"); }

        static String field = "in field";
        static void helper() { assertThat(run()).matchesGoldenFolder("in helper"); }
        static void check(String name) { assertThat(run()).matchesGoldenFolder(name); }
        void viaHelper() { helper(); }
        void viaField() { assertThat(run()).matchesGoldenFolder(field); }
        void viaArgument() { check("in argument"); }

        static class Base { @Test void test() { assertThat(run()).matchesGoldenFolder("inherited"); } }
        @interface Test {}
        static class Heir extends Base {}

        static class Fork {
          public static void main(String[] folders) {
            var stub = dev.ringside.stub.Stub.generating(1, Source.at("out.txt", "fork"));
            assertThat(TestCompiler.javac().withProcessors(stub).compile(Source.of("class X {}")))
                .matchesGoldenFolder(folders[0]);
          }
        }

        public static void main(String[] folders) {
          for (String folder : folders) {
            try {
              if (folder.equals("own")) own();
              else if (folder.endsWith("helper")) helper();
              else if (folder.endsWith("herited")) new Heir().test();
              else assertThat(run()).matchesGoldenFolder(folder);
              System.out.println("Passed " + folder);
            } catch (AssertionError | IllegalArgumentException e) {
              System.out.println(e.getMessage());
            }
          }
        }
      }
      """;
  private static final String UPDATE = "-Dringside.update=true";

  @TempDir Path project;
  private final List<Path> classPath = new ArrayList<>();

  @Test
  void whatOtherTestsNameIsLeftAloneEvenIfTheyDoNotRun() throws Exception {
    Path resources = project.resolve("app/src/test/resources");
    Path copy = compileTestsInto("app/target/test-classes");
    List<Source> theirs =
        Stream.of(
                "fixtures/out.txt",
                "mixed/data.json",
                "mixed/out.txt",
                "outer/inner/out.txt",
                "parent/inner/theirs.txt",
                "parent/out.txt",
                "shared/out.txt")
            .map(path -> Source.at(path, "old"))
            .toList();
    for (Path folder : List.of(resources, copy)) {
      Jars.writeFolder(folder, theirs);
      Jars.writeFolder(folder, List.of(Source.at("own/out.txt", "old")));
    }

    String printed = run(UPDATE, "parent", "shared", "outer/inner", "fixtures", "mixed", "own");

    assertThat(printed)
        .contains(
            "Tests.inner has its golden folder inside this one, at parent/inner.",
            "Tests.sharer uses this folder too.",
            "Tests.outer has its golden folder around this one, at outer.",
            "Tests.reader takes its fixtures from this folder.",
            "Tests.data uses mixed/data.json.",
            "Passed own")
        .containsOnlyOnce("Passed");
    assertThat(Source.fromFolder(resources)).containsAll(theirs);
    assertThat(resources.resolve("own/out.txt")).hasContent("new");
    assertThat(GoldenFixture.backupNamedIn(printed))
        .startsWith(project.resolve("app/target"))
        .satisfies(backup -> assertThat(backup.resolve("out.txt")).hasContent("old"));
  }

  @Test
  void aNameIsFollowedThroughHelpersFieldsAndSubclasses() throws Exception {
    List<String> folders = List.of("in argument", "in field", "in helper", "inherited");
    List<Source> theirs =
        folders.stream().map(name -> Source.at(name + "/out.txt", "old")).toList();
    Path resources = Jars.writeFolder(project.resolve("app/src/test/resources"), theirs);
    Jars.writeFolder(compileTestsInto("app/target/test-classes"), theirs);

    assertThat(run(UPDATE, folders.toArray(String[]::new)))
        .contains(
            "Tests.viaArgument uses this folder too.",
            "Tests.viaField uses this folder too.",
            "Tests.viaHelper uses this folder too.",
            "Tests$Base.test and Tests$Heir.test");
    assertThat(Source.fromFolder(resources)).isEqualTo(theirs);
  }

  @Test
  void aTestInAnotherJvmKeepsItsFolder() throws Exception {
    compileTestsInto("app/target/test-classes");
    Path resources = Files.createDirectories(project.resolve("app/src/test/resources"));
    runClass("Tests$Fork", UPDATE, "computed");

    assertThat(run(UPDATE, "computed", "computed/inner"))
        .contains("Tests$Fork.main uses this folder too, in another JVM, and has other output.")
        .contains("Tests$Fork.main has its golden folder at ");
    assertThat(Source.fromFolder(resources)).containsExactly(Source.at("computed/out.txt", "fork"));
  }

  @Test
  void anotherModulesGoldensAreReadButNeverWritten() throws Exception {
    compileTestsInto("app/target/test-classes");
    Files.createDirectories(project.resolve("app/src/test/resources"));
    List<Source> theirs =
        List.of(
            Source.at("case/input/X.java", "class X {}"),
            Source.at("right/out.txt", "new"),
            Source.at("stale/out.txt", "old"));
    Path resources = Jars.writeFolder(project.resolve("lib/src/test/resources"), theirs);
    classPath.add(Jars.writeFolder(project.resolve("lib/target/test-classes"), theirs));

    assertThat(run(UPDATE, "right", "stale", "case/expected"))
        .contains(
            "Passed right",
            "Did not update " + resources.toRealPath().resolve("stale"),
            "Did not update " + resources.toRealPath().resolve("case/expected"),
            "It is not a folder inside this module's test resources");
    assertThat(Source.fromFolder(resources)).isEqualTo(theirs);
    assertThat(project.resolve("app/src/test/resources")).isEmptyDirectory();
  }

  @Test
  void mavensTestResourcesAreFoundThroughThePomAndItsParent() throws Exception {
    Path copy = compileTestsInto("app/target/test-classes");
    Files.createDirectories(project.resolve("app/src/test/java"));
    Files.writeString(
        project.resolve("pom.xml"),
        """
        <project xmlns="http://maven.apache.org/POM/4.0.0"><build><testResources>
          <testResource><directory>${project.basedir}/${data}</directory></testResource>
          <testResource><directory>more</directory><targetPath>under</targetPath></testResource>
          <testResource><directory>../common</directory></testResource>
        </testResources></build></project>
        """);
    Files.writeString(
        project.resolve("app/pom.xml"),
        "<project><parent></parent><properties><data>test data</data></properties></project>");
    for (String folder : List.of("app/test data/a", "app/more/b", "common/c")) {
      Jars.writeFolder(project.resolve(folder), List.of(Source.at("out.txt", "old")));
    }
    Jars.writeFolder(
        copy, List.of(Source.at("a/out.txt", "old"), Source.at("deleted/out.txt", "")));

    assertThat(run(UPDATE, "a", "under/b", "deleted", "c"))
        .contains(
            "Passed a", "Passed under/b", "Passed deleted", "not among this module's sources");
    assertThat(project.resolve("app/src/test/resources")).doesNotExist();
    assertThat(project.resolve("common/c/out.txt")).hasContent("old");
    for (String folder : List.of("app/test data/a", "app/more/b", "app/test data/deleted")) {
      assertThat(project.resolve(folder).resolve("out.txt")).hasContent("new");
    }
  }

  @Test
  void whatGradleCopiedFromAnUnknownFolderIsReadButNotWritten() throws Exception {
    compileTestsInto("app/build/classes/java/test");
    Files.createDirectories(project.resolve("app/src/test/java"));
    classPath.add(
        Jars.writeFolder(
            project.resolve("app/build/resources/test"),
            List.of(Source.at("right/out.txt", "new"), Source.at("stale/out.txt", "old"))));

    assertThat(run(UPDATE, "right", "stale"))
        .contains("Passed right", "Did not update stale.", "-Dringside.resources=path");
    assertThat(project.resolve("app/src/test/resources")).doesNotExist();
  }

  private Path compileTestsInto(String folder) throws IOException {
    classPath.add(Jars.writeFolder(project.resolve(folder), Jars.compiled(Source.of(TESTS))));
    return classPath.get(0);
  }

  private String run(String flag, String... folders) throws Exception {
    return runClass("Tests", flag, folders);
  }

  private String runClass(String main, String flag, String... folders) throws Exception {
    String entries =
        classPath.stream().map(entry -> entry + File.pathSeparator).collect(joining())
            + OtherJvm.ringsideWith("assertj");
    List<String> arguments =
        new ArrayList<>(List.of(flag, "-XX:TieredStopAtLevel=1", "-cp", entries, main));
    arguments.addAll(List.of(folders));
    return OtherJvm.run(project.resolve("app"), "java", arguments.toArray(String[]::new));
  }
}
