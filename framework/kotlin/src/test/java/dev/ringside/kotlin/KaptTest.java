package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.kotlin.Fixtures.POINT;
import static dev.ringside.kotlin.Fixtures.kotlin;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.TestCompiler;
import dev.ringside.internal.jdks.InstalledJdks;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.lang.model.util.ElementFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class KaptTest {
  private final TestCompiler kapt = Kotlin.kapt().withProcessors(NameProcessor::new);

  @Test
  void messagesLieOnKotlinLinesHoweverTheFileWasSaved() {
    String text =
        """
        package demo
        import dev.ringside.kotlin.Named
        /* Größe /* nested */ //~ error: no marker */
        val raw = \"\"\"\\\"\"\"
        class Point {
          /** Moves. */
          @Named fun move() {} //~ error: only classes
        }
        """;
    for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
      Source source = Source.at("my files/Point.kt", saved);
      Compilation compilation = kapt.compile(source);

      assertThat(compilation)
          .hadError()
          .from(NameProcessor.class)
          .inFile("my files/Point.kt")
          .onLine(7)
          .inRound(1);
      assertThat(compilation).matchesMarkers();
      assertThat(source.text().substring(compilation.messages().get(0).offset().orElseThrow()))
          .startsWith("fun move");
    }
  }

  @Test
  void aMarkerThatNothingMeetsFails() {
    Compilation compilation =
        kapt.compile(kotlin("Point", "@Named class Point //~ [kapt] warning: never"));
    assertThatThrownBy(() -> assertThat(compilation).matchesMarkers())
        .hasMessageContaining("demo/Point.kt:3");
  }

  @Test
  void generatedTypesHaveTheirNamesOnlyIfErrorTypesAreCorrected() {
    Source line = kotlin("Line", "@Named class Line(val start: PointName)");

    assertThat(kapt.compile(POINT, line))
        .generatedSource("demo.LineName")
        .text()
        .contains("error.NonExistentClass start");
    assertThat(kapt.withOptions(Kotlin.CORRECT_ERROR_TYPES).compile(POINT, line))
        .generatedSource("demo.LineName")
        .text()
        .contains("\"PointName start");
  }

  @Test
  void anUnresolvedNameFailsOnlyInKotlinc() {
    Source broken = kotlin("Point", "@Named class Point { fun move() { missing() } }");

    Compilation processed = kapt.withOptions(Kotlin.PROCESS_ONLY).compile(broken);
    assertThat(processed).succeeded().generatedExactly("demo.PointName");
    assertThat(processed.classFiles()).isEmpty();
    assertThat(kapt.compile(broken))
        .failed()
        .hadError()
        .withCode("UNRESOLVED_REFERENCE")
        .inFile("demo/Point.kt")
        .onLine(3)
        .atColumn(35);
  }

  @Test
  void aSyntaxErrorStopsBeforeTheFirstRound() {
    Compilation compilation =
        kapt.withOptions(Kotlin.PROCESS_ONLY).compile(kotlin("Point", "class {"));
    assertThat(compilation).failed().hadRoundCount(0).hadError().inFile("demo/Point.kt");
  }

  @Test
  void generatedKotlinMustParseEvenIfNothingIsCompiled() {
    Source keyword = Source.of("package demo; @dev.ringside.kotlin.Named class object {}");
    assertThat(
            Kotlin.kapt()
                .withProcessors(ExtensionProcessor::new)
                .withOptions(Kotlin.PROCESS_ONLY)
                .compile(keyword))
        .failed()
        .hadError()
        .inFile("demo/objectNames.kt");
  }

  @Test
  void runsOnEachInstalledJdk() {
    for (int version : List.of(17, 25)) {
      InstalledJdks.homeOf(version)
          .ifPresent(home -> {
            Compilation compilation =
                Kotlin.kapt(home).withProcessors(NameProcessor::new).compile(POINT);
            assertThat(compilation).succeededWithoutWarnings().generatedExactly("demo.PointName");
            assertThat(compilation.release()).isEqualTo(version);
            assertThat(Kotlin.ksp(home, NameProvider::new).compile(POINT).release())
                .isEqualTo(version);
          });
    }
  }

  @Test
  void generatedJavaThatIsWrongFailsInJavac() {
    Stub careless = Stub.generating(1, Source.of("package demo; class Bad { int x = \"\"; }"));
    assertThat(Kotlin.kapt().withProcessors(careless).compile(POINT))
        .failed()
        .hadError()
        .inFile("demo/Bad.java");
  }

  @Test
  void javaAloneAndALibraryOfKotlin() {
    Compilation library = Kotlin.kapt().compile(kotlin("Units", "fun one() = 1"));
    assertThat(kapt.withLibrary(library).compile(kotlin("Two", "val two = one() + one()")))
        .succeeded();
    assertThat(
            kapt.withLibrary(library)
                .compile(
                    Source.of(
                        "package demo; @dev.ringside.kotlin.Named class A { int x = UnitsKt.one(); }")))
        .succeededWithoutWarnings()
        .generatedExactly("demo.AName");
  }

  @Test
  void aChangedJarIsReadAnew(@TempDir Path folder) throws IOException {
    Path jar = folder.resolve("library.jar");
    Source user = kotlin("User", "@Named class User(val old: lib.Old)");
    TestCompiler withJar = kapt.withLibrary(write(jar, "Old", 1));
    assertThat(withJar.compile(user)).succeeded();

    write(jar, "New", 2);
    assertThat(withJar.compile(user))
        .despiteFailure()
        .generatedSource("demo.UserName")
        .text()
        .contains("NonExistentClass");
  }

  @Test
  void aReleaseReachesAllThreeCompilers() {
    Compilation compilation = kapt.withRelease(11).withOptions("-Xlint:-options").compile(POINT);
    assertThat(compilation).succeeded();
    assertThat(compilation.classFiles())
        .filteredOn(file -> file.path().endsWith(".class"))
        .hasSize(2)
        .allMatch(file -> file.bytes()[7] == 55);
    assertThat(kapt.withRelease(11).compile(kotlin("New", "val hex = java.util.HexFormat.of()")))
        .failed();
  }

  @Test
  void aCrashNamesItsProcessor() {
    TestCompiler crashing =
        Kotlin.kapt()
            .withProcessors(Stub.throwing(new IllegalStateException("boom")).named("Boom"));
    assertThatThrownBy(() -> crashing.compile(POINT))
        .isInstanceOf(CrashException.class)
        .hasMessageContaining("Boom threw from process in round 1")
        .hasRootCauseMessage("boom");
  }

  @Test
  void kotlinThatIsWrittenPastTheFilerCountsTowardsTheLimit() {
    TestCompiler limited =
        Kotlin.kapt().withProcessors(ExtensionProcessor::new).withOutputLimit(10);
    assertThatThrownBy(() -> limited.compile(POINT))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("10 bytes while ExtensionProcessor was writing demo/PointNames.kt");
  }

  @Test
  void stubsComeInTheOrderOfTheirSources() {
    Source more = kotlin("More", "class Z\nclass A");
    TestCompiler processing = kapt.withOptions(Kotlin.PROCESS_ONLY);
    assertThat(processing.compile(POINT, more).rounds().get(0).roots())
        .startsWith("demo.Point", "demo.Z", "demo.A");
    assertThat(processing.compile(more, POINT).rounds().get(0).roots())
        .startsWith("demo.Z", "demo.A", "demo.Point");
  }

  @Test
  void aPropertyRunsItInTheTestsOwnJvm() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dringside.kotlin.inThisJvm=true",
                "-cp",
                System.getProperty("java.class.path"),
                InThisJvm.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("[getX()], 0 other JVMs");
    assertThat(process.waitFor()).isZero();
  }

  static final class InThisJvm {
    private InThisJvm() {}

    public static void main(String[] arguments) {
      List<Object> methods = new ArrayList<>();
      Kotlin.kapt()
          .withOptions(Kotlin.PROCESS_ONLY)
          .inspect(
              POINT,
              model ->
                  ElementFilter.methodsIn(model.type("demo.Point").getEnclosedElements())
                      .forEach(method -> methods.add(method.toString())));
      System.out.println(
          methods + ", " + ProcessHandle.current().children().count() + " other JVMs");
    }
  }

  /** The jar gets an old time, as one from a repository has, so that it is worth remembering. */
  @CanIgnoreReturnValue
  private static Path write(Path jar, String type, int day) throws IOException {
    Source compiled =
        TestCompiler.javac()
            .compile(Source.of("package lib; public class " + type + " {}"))
            .classFiles()
            .get(0);
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry(compiled.path()));
      out.write(compiled.bytes());
    }
    return Files.setLastModifiedTime(jar, FileTime.from(day, TimeUnit.DAYS));
  }
}
