package dev.ringside.buildtools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The Gradle that {@code -Dgradle=path} names, with a home and a daemon of its own. */
final class RealGradle extends RealTool {
  private static final String SETTINGS = "file('modules.txt').eachLine { include it }";

  private static final String BUILD =
      """
      subprojects {
        apply plugin: 'java'
        dependencies {
          implementation files(file('class-path.txt').readLines())
          annotationProcessor files(file('processor-path.txt').readLines())
        }
        compileJava.options.compilerArgs += file('options.txt').readLines()
      }
      """;

  RealGradle(Path root) throws IOException {
    super(
        BuildTool.GRADLE,
        root,
        "build/generated/sources/annotationProcessor/java/main",
        "build/classes/java/main");
    Disk.write(root, Source.at("settings.gradle", SETTINGS));
    Disk.write(root, Source.at("build.gradle", BUILD));
    Disk.write(root, Source.at("gradle.properties", "org.gradle.jvmargs=-Xmx1g " + LIGHT_JVM));
  }

  @Override
  void configure(String module, Setup setup) throws IOException {
    writeLines(module + "/class-path.txt", setup.classPath());
    writeLines(module + "/processor-path.txt", setup.processorPath());
    writeLines(module + "/options.txt", setup.options());
  }

  @Override
  String build(List<String> modules) throws IOException, InterruptedException {
    writeLines("modules.txt", modules);
    return gradle(
        "classes", "--continue", "--info", "--console=plain", "--offline", "--no-watch-fs");
  }

  @Override
  Report reportOn(String module, String log) {
    String task = ":" + module + ":compileJava";
    // A task that takes long has its output in several parts.
    String own =
        Stream.of(log.split("(?m)^(?=> Task |FAILURE: )"))
            .filter(part -> part.startsWith("> Task " + task))
            .collect(joining());
    assertThat(own).withFailMessage(() -> "Gradle did not run " + task + ":\n" + log).isNotEmpty();
    return new Report(
        !own.contains(task + " FAILED"), own.contains("Full recompilation is required"), own);
  }

  void stop() throws IOException, InterruptedException {
    gradle("--stop");
  }

  private String gradle(String... arguments) throws IOException, InterruptedException {
    Stream<String> start =
        Stream.of(
            System.getProperty("gradle"), "--gradle-user-home", root.resolve("home").toString());
    return Disk.run(root, Stream.concat(start, Stream.of(arguments)).toList());
  }

  private void writeLines(String path, List<?> lines) throws IOException {
    Disk.write(root, Source.at(path, lines.stream().map(line -> line + "\n").collect(joining())));
  }
}
