package dev.ringside.benchmarks;

import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks, or those that JMH's own arguments choose, and prints a short table. */
public final class Benchmarks {
  /** compile-testing needs these exports. Ringside does not, but all get the same JVM. */
  static final List<String> FLAGS =
      Stream.concat(
              Stream.of("api", "code", "file", "main", "parser", "processing", "tree", "util")
                  .map(name ->
                      "--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED"),
              Stream.of("-Xmx2g"))
          .toList();

  private Benchmarks() {}

  /** Takes JMH's command-line arguments. */
  public static void main(String[] arguments) throws Exception {
    Path resources = Files.createTempDirectory("ringside-benchmarks");
    try {
      Stream<String> flags =
          Stream.concat(FLAGS.stream(), Stream.of("-Dringside.resources=" + resources));
      OptionsBuilder options = new OptionsBuilder();
      options
          .parent(new CommandLineOptions(arguments))
          .jvmArgsAppend(flags.toArray(String[]::new))
          .addProfiler(GCProfiler.class)
          .shouldFailOnError(true);
      Collection<RunResult> results = new Runner(options.build()).run();
      System.out.printf(
          Locale.ROOT,
          "%nJDK %s, %d class path entries%n",
          Runtime.version(),
          System.getProperty("java.class.path").split(File.pathSeparator, -1).length);
      results.forEach(Benchmarks::print);
    } finally {
      MoreFiles.deleteRecursively(resources, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static void print(RunResult run) {
    BenchmarkParams params = run.getParams();
    Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
    System.out.printf(
        Locale.ROOT,
        "%-26s %-40s %9.2f ms, sd %7.2f %9.1f MB%n",
        params.getBenchmark().substring(Benchmarks.class.getPackageName().length() + 1),
        params.getParamsKeys().stream().map(params::getParam).collect(joining(" ")),
        run.getPrimaryResult().getScore(),
        run.getPrimaryResult().getStatistics().getStandardDeviation(),
        allocation == null ? Double.NaN : allocation.getScore() / 1e6);
  }
}
