package dev.ringside.buildtools;

import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Files and programs. */
final class Disk {
  private Disk() {}

  static void write(Path folder, Source file) throws IOException {
    Path target = folder.resolve(file.path());
    Files.createDirectories(target.getParent());
    Files.write(target, file.bytes());
  }

  /** Sorted, and none if there is no such folder. */
  static List<Path> filesBelow(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Source> read(Path folder) throws IOException {
    List<Source> files = new ArrayList<>();
    for (Path file : filesBelow(folder)) {
      String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
      files.add(Source.at(path, Files.readAllBytes(file)));
    }
    return files;
  }

  /** Runs a build tool on the tests' JDK, and gives its log whether or not it succeeds. */
  static String run(Path folder, List<String> command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "run", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("MAVEN_OPTS", RealTool.LIGHT_JVM);
    builder.environment().put("GRADLE_OPTS", RealTool.LIGHT_JVM);
    Process process = builder.start();
    try {
      process.waitFor();
    } finally {
      process.destroy();
    }
    return Files.readString(log);
  }
}
