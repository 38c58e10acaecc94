package dev.ringside.kotlinbenchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Runs the suite with each tool by turns, each time in a fresh JVM, and prints the medians. */
public final class Comparison {
  private record Run(Tool tool, double seconds, double cpuSeconds) {}

  private Comparison() {}

  /** Takes the number of runs for each tool. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Run> runs = new ArrayList<>();
    for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
      for (Tool tool : Tool.values()) {
        runs.add(run(tool));
      }
    }
    System.out.printf(
        Locale.ROOT, "%n%d tests on JDK %s, medians:%n", Suite.TESTS, Runtime.version());
    for (Tool tool : Tool.values()) {
      double seconds = median(runs, tool, Run::seconds);
      double cpuSeconds = median(runs, tool, Run::cpuSeconds);
      System.out.printf(
          Locale.ROOT,
          "%-14s %6.1f s (%.2fx)   CPU %6.1f s (%.2fx)%n",
          tool,
          seconds,
          seconds / median(runs, Tool.RINGSIDE, Run::seconds),
          cpuSeconds,
          cpuSeconds / median(runs, Tool.RINGSIDE, Run::cpuSeconds));
    }
  }

  private static Run run(Tool tool) throws IOException, InterruptedException {
    // kctfork leaves its folders behind.
    Path scratch = Files.createTempDirectory("kapt");
    try {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(tool.flags());
      Collections.addAll(
          command, "-Djava.io.tmpdir=" + scratch, "-cp", System.getProperty("java.class.path"));
      Collections.addAll(command, Suite.class.getName(), tool.name());
      long start = System.nanoTime();
      Process suite =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      List<String> lines =
          new String(suite.getInputStream().readAllBytes(), UTF_8).lines().toList();
      if (suite.waitFor() != 0) {
        throw new IllegalStateException("The suite failed with " + tool + ": " + lines);
      }
      Run run =
          new Run(tool, (System.nanoTime() - start) / 1e9, Long.parseLong(lines.getLast()) / 1e3);
      System.out.printf(
          Locale.ROOT,
          "%-14s %6.1f s   CPU %6.1f s   %s%n",
          tool,
          run.seconds(),
          run.cpuSeconds(),
          lines.get(lines.size() - 2));
      return run;
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static double median(List<Run> runs, Tool tool, ToDoubleFunction<Run> figure) {
    return Quantiles.median()
        .compute(runs.stream().filter(run -> run.tool() == tool).mapToDouble(figure).toArray());
  }
}
