package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds kapt's output to that of a real build with kotlin-maven-plugin, on the running JDK. */
final class MavenOracleTest {
  private static final List<Source> SOURCES = Source.fromResourceFolder("real");

  /** NameProcessor claims what ExtensionProcessor has seen, and so starves LateProcessor. */
  private static final List<String> COMPETITORS =
      List.of(
          ExtensionProcessor.class.getName(),
          NameProcessor.class.getName(),
          LateProcessor.class.getName());

  @TempDir Path project;

  @Test
  void realProcessorsGenerateWhatTheyDoUnderMaven() throws Exception {
    Compilation compilation =
        Kotlin.kapt()
            .withProcessors(
                com.google.auto.value.processor.AutoValueProcessor::new,
                dagger.internal.codegen.ComponentProcessor::new,
                org.mapstruct.ap.MappingProcessor::new,
                ExtensionProcessor::new,
                NameProcessor::new,
                LateProcessor::new)
            .withOptions("-Amapstruct.suppressGeneratorTimestamp=true")
            .compile(SOURCES);
    assertThat(compilation)
        .succeeded()
        .generatedExactly(
            "demo.AutoValue_Money",
            "demo.Heater_Factory",
            "demo.Maker_Factory",
            "demo.DaggerShop",
            "demo.CarMapperImpl",
            "demo/CarNames.kt",
            "demo.CarName");
    assertThat(compilation).processor(LateProcessor.class).wasStarvedBy(NameProcessor.class);
    assertThat(Fixtures.call(compilation, "demo.Order")).isEqualTo("hot coffee");

    runMaven();

    List<Source> generated = new ArrayList<>(built("generated-sources/kapt/compile"));
    generated.addAll(built("generated-sources/kaptKotlin/compile"));
    assertThat(texts(compilation.generatedFiles().stream().map(GeneratedFile::content).toList()))
        .isEqualTo(texts(generated));
    assertThat(texts(compilation.kaptStubs()))
        .isEqualTo(texts(built("kaptStubs/compile").stream().filter(Source::isJava).toList()));
    assertThat(compilation.classFiles())
        .containsAll(
            built("classes").stream().filter(file -> file.path().endsWith(".class")).toList());
    assertThat(built("classes"))
        .map(Source::path)
        .contains("demo/Car.class", "demo/CarNamesKt.class");
  }

  private void runMaven() throws Exception {
    for (Source source : SOURCES) {
      Path file = project.resolve("src").resolve(source.path());
      Files.createDirectories(file.getParent());
      Files.write(file, source.bytes());
    }
    Path own = project.resolve("processors.jar");
    Path services = Files.createDirectories(project.resolve("registered/META-INF/services"));
    Files.write(services.resolve(Processor.class.getName()), COMPETITORS);
    Path classes = Path.of(Named.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    assertThat(
            ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    own.toString(),
                    "-C",
                    classes.toString(),
                    "dev",
                    "-C",
                    project.resolve("registered").toString(),
                    "META-INF"))
        .isZero();
    List<Path> jars = new ArrayList<>(List.of(Fixtures.daggerCompiler()));
    Collections.addAll(jars, Fixtures.jars("auto-value", "mapstruct", "annotations-13"));
    jars.add(own);
    Files.writeString(
        project.resolve("pom.xml"),
        Source.fromResource("oracle-pom.xml")
            .text()
            .replace(
                "<!-- dependencies -->",
                jars.stream().map(MavenOracleTest::dependency).collect(joining())));

    ProcessBuilder maven =
        new ProcessBuilder(
            Path.of(
                    System.getProperty("maven.home"),
                    "bin",
                    File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                .toString(),
            "-B",
            "-q",
            "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
            "-Dkotlin.version=" + System.getProperty("kotlin.version"),
            "-Dkotlin.compiler.jvmTarget=" + Runtime.version().feature(),
            "kotlin:kapt",
            "kotlin:compile");
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    Process process = maven.directory(project.toFile()).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
  }

  private List<Source> built(String folder) {
    return Source.fromFolder(project.resolve("target").resolve(folder));
  }

  private static String dependency(Path jar) {
    return "<dependency><groupId>local</groupId><artifactId>%s</artifactId><version>1</version><scope>system</scope><systemPath>%s</systemPath></dependency>"
        .formatted(jar.getFileName(), jar);
  }

  private static Map<String, String> texts(List<Source> files) {
    return files.stream().collect(toMap(Source::path, Source::text));
  }
}
