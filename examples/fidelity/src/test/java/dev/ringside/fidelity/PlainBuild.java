package dev.ringside.fidelity;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A compiler run from the command line, on disk.
 *
 * @param files all that it wrote, as {@link #comparable} gives it
 */
record PlainBuild(boolean succeeded, String printed, Map<String, String> files) {
  static PlainBuild javac(
      Path folder, List<Source> sources, List<Path> processorPath, String... options)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                tool("javac"),
                "-J-XX:TieredStopAtLevel=1",
                "-XDrawDiagnostics",
                "-sourcepath",
                "input"));
    return run(command, folder, sources, processorPath, options);
  }

  static PlainBuild ecj(Path folder, List<Source> sources, List<Path> processorPath)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                tool("java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Subject.jar("ecj").toString(),
                "-" + Runtime.version().feature(),
                "-Xemacs",
                "-sourcepath",
                "input"));
    return run(command, folder, sources, processorPath);
  }

  /** The files' bytes by path, one character for each, with dates taken out. */
  static Map<String, String> comparable(List<Source> files) {
    Map<String, String> byPath = new TreeMap<>();
    for (Source file : files) {
      String bytes = new String(file.bytes(), ISO_8859_1);
      byPath.put(file.path(), bytes.replaceAll("date = \"[^\"]*\"", "date"));
    }
    return byPath;
  }

  private static PlainBuild run(
      List<String> command,
      Path parent,
      List<Source> sources,
      List<Path> processorPath,
      String... options)
      throws Exception {
    Path folder = Files.createTempDirectory(parent, "plain");
    Path output = Files.createDirectory(folder.resolve("output"));
    command.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-d",
            "output",
            "-s",
            "output",
            "-cp",
            joined(Subject.CLASS_PATH),
            "-processorpath",
            joined(processorPath)));
    command.addAll(List.of(options));
    for (Source source : sources) {
      // Maven copies resources into the output before it compiles.
      Path file = (source.isJava() ? folder.resolve("input") : output).resolve(source.path());
      Files.createDirectories(file.getParent());
      Files.write(file, source.bytes());
      if (source.isJava()) {
        command.add(folder.relativize(file).toString());
      }
    }
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder
        .environment()
        .put(
            "JAVA_TOOL_OPTIONS",
            "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8");
    int status = builder.start().waitFor();
    return new PlainBuild(
        status == 0, Files.readString(log), comparable(Source.fromFolder(output)));
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  static String joined(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }
}
