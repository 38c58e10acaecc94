package dev.ringside.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the JDK's own commands, for what depends on how a JVM is started. */
public final class OtherJvm {
  private OtherJvm() {}

  /** The test class path's entries whose file names start with one of these. */
  public static String jars(String... prefixes) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry ->
            Stream.of(prefixes).anyMatch(Path.of(entry).getFileName().toString()::startsWith))
        .collect(joining(File.pathSeparator));
  }

  /** Ringside with the libraries that it needs, and these. */
  public static String ringsideWith(String... prefixes) {
    String needed =
        jars(
            "classes",
            "jimfs",
            "guava",
            "failureaccess",
            "java-diff-utils",
            "asm",
            "jspecify",
            "error_prone");
    return prefixes.length == 0 ? needed : needed + File.pathSeparator + jars(prefixes);
  }

  /** Runs a JDK tool, or one at an absolute path, and returns what it printed. It must end well. */
  public static String run(Path folder, String tool, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin").resolve(tool).toString()));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile(folder, "printed", ".log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(30, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    String printed = Files.readString(log);
    assertThat(process.exitValue()).as(printed).isZero();
    return printed;
  }
}
