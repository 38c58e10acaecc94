package dev.ringside.fidelity;

import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.annotation.processing.Processor;

/** A fixture, and the real processors that it is for. */
enum Subject {
  AUTO_VALUE("auto-value", true, "auto-value-1"),
  AUTO_VALUE_ERRORS("auto-value-errors", true, "auto-value-1"),
  AUTO_SERVICE("auto-service", true, "auto-service-1"),
  DAGGER("dagger", true, "dagger-compiler"),
  DAGGER_ERRORS("dagger-errors", true, "dagger-compiler"),
  MAPSTRUCT("mapstruct", true, "mapstruct-processor"),
  MAPSTRUCT_WARNINGS("mapstruct-warnings", true, "mapstruct-processor"),
  IMMUTABLES("immutables", true, "value-"),
  VALIDATOR("validator", true, "hibernate-validator-annotation"),
  VALIDATOR_ERRORS("validator-errors", true, "hibernate-validator-annotation"),
  AUTO_PIPELINE("auto-pipeline", false, "auto-pipeline-processor"),
  LOMBOK("lombok", false, "lombok-1"),
  LOMBOK_MAPSTRUCT(
      "lombok-mapstruct", false, "mapstruct-processor", "lombok-1", "lombok-mapstruct-binding"),
  TREES("trees", false, "test-classes");

  static final List<Path> CLASS_PATH =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(entry -> !entry.isEmpty())
          .map(Path::of)
          .filter(Files::exists)
          .toList();

  private static final List<Path> LIBRARIES =
      CLASS_PATH.stream().filter(Subject::isLibrary).toList();

  private final String fixture;
  final boolean runsOnEcj;
  private final String jars;

  Subject(String fixture, boolean runsOnEcj, String... jars) {
    this.fixture = fixture;
    this.runsOnEcj = runsOnEcj;
    this.jars = String.join(" ", jars);
  }

  static Path jar(String prefix) {
    return CLASS_PATH.stream()
        .filter(entry -> entry.getFileName().toString().startsWith(prefix))
        .findFirst()
        .orElseThrow();
  }

  /** A jar that the build fetched, and that is not on the class path. */
  static Path release(String name) {
    return Path.of("target", "releases", name + ".jar").toAbsolutePath();
  }

  List<Source> sources() {
    return Source.fromResourceFolder("fixtures/" + fixture);
  }

  boolean compiles() {
    return !fixture.endsWith("-errors");
  }

  /** Its processors, and every jar that has none, since it needs some of those. */
  List<Path> processorPath() {
    Stream<Path> own = Stream.of(jars.split(" ", -1)).map(Subject::jar);
    return Stream.concat(
            own,
            this == TREES ? Stream.of(jar("test-classes").resolve("trees")) : LIBRARIES.stream())
        .toList();
  }

  TestCompiler on(TestCompiler compiler) {
    return compiler.withProcessorPath(processorPath().toArray(Path[]::new));
  }

  private static boolean isLibrary(Path entry) {
    if (Files.isDirectory(entry) || entry.getFileName().toString().matches("(lombok|ecj).*")) {
      return false;
    }
    try (ZipFile jar = new ZipFile(entry.toFile())) {
      return jar.getEntry("META-INF/services/" + Processor.class.getName()) == null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
