package dev.ringside.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What users wait for: a JVM that starts, runs a JUnit suite and ends. Each sample is one JVM. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
@Fork(1)
public class WholeSuites {
  /** The flags of the suite's JVM, besides those that compile-testing needs. */
  public enum Flags {
    NONE(""),
    QUICK("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"),
    QUICK_AND_PARALLEL(
        QUICK.words
            + " -Djunit.jupiter.execution.parallel.enabled=true"
            + " -Djunit.jupiter.execution.parallel.mode.default=concurrent");

    private final String words;

    Flags(String words) {
      this.words = words;
    }
  }

  @Param("VARIED")
  public Cases cases = Cases.VARIED;

  @Param("NONE")
  public Flags flags = Flags.NONE;

  @Param({"1", "20", "200", "1000"})
  public int tests;

  @Param public Suite way = Suite.PLAIN_API;

  private final List<String> command = new ArrayList<>();

  @Setup
  public void writeCases() throws IOException {
    Path resources = Path.of(System.getProperty("ringside.resources"), cases.name() + tests);
    if (!Files.exists(resources)) {
      cases.writeTo(resources.resolve("cases"), tests);
    }
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(Benchmarks.FLAGS);
    if (flags != Flags.NONE) {
      command.addAll(List.of(flags.words.split(" ", -1)));
    }
    command.addAll(
        List.of(
            "-Dringside.resources=" + resources,
            "-Dtests=" + tests,
            "-cp",
            System.getProperty("java.class.path"),
            Suite.class.getName(),
            way.name()));
  }

  @Benchmark
  public void run() throws IOException, InterruptedException {
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("The suite failed.");
    }
  }
}
