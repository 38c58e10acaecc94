package dev.ringside.kotlin;

import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Sources and paths that several tests use. */
final class Fixtures {
  static final Source POINT = kotlin("Point", "@Named class Point(val x: Int)");

  private Fixtures() {}

  /** The code starts on line 3. */
  static Source kotlin(String name, String code) {
    return Source.at(
        "demo/" + name + ".kt", "package demo\nimport dev.ringside.kotlin.Named\n" + code);
  }

  static Object call(Compilation compilation, String type) throws Exception {
    return compilation.newInstance(type, Callable.class).call();
  }

  /** The jars on the tests' class path whose paths hold one of these words. */
  static Path[] jars(String... words) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> entry.endsWith(".jar"))
        .filter(entry -> Stream.of(words).anyMatch(entry::contains))
        .map(Path::of)
        .toArray(Path[]::new);
  }

  static Path[] daggerCompiler() {
    return jars(
        "dagger",
        "guava",
        "failureaccess",
        "inject",
        "javapoet",
        "kotlinpoet",
        "google-java-format",
        "kotlin-metadata",
        "kotlin-stdlib",
        "kotlin-reflect",
        "symbol-processing-api",
        "checker",
        "jsr305",
        "jspecify");
  }
}
