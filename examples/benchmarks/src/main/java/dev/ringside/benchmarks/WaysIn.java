package dev.ringside.benchmarks;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import dev.ringside.truth.CompilationSubject;
import java.io.IOException;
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
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;

/** Ringside's other interfaces, each with its compilation, on a small and a large input. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 4)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class WaysIn {
  @Param({"1", "300"})
  public int sources;

  private final TestCompiler javac = TestCompiler.javac().withProcessors(() -> new Echo(1));
  private final TestCompiler worker =
      TestCompiler.javac(Path.of(System.getProperty("java.home")))
          .withProcessors(() -> new Echo(1));
  private List<Source> goldenInput = List.of();

  @Setup
  public void writeGoldenFiles() throws IOException {
    goldenInput = input();
    Path folder = Path.of(System.getProperty("ringside.resources"), "golden" + sources);
    for (GeneratedFile file : javac.compile(goldenInput).generatedFiles()) {
      Cases.write(folder.resolve(file.path()), "// Expected.\n" + file.text());
    }
  }

  @Benchmark
  public void assertj() {
    Compilation result = javac.compile(input());
    GeneratedFile file = result.generatedFiles().getFirst();
    RingsideAssertions.assertThat(result)
        .succeeded()
        .generatedFile(file.path())
        .isEquivalentTo(" " + file.text());
  }

  @Benchmark
  public void truth() {
    Compilation result = javac.compile(input());
    GeneratedFile file = result.generatedFiles().getFirst();
    CompilationSubject.assertThat(result)
        .succeeded()
        .generatedFile(file.path())
        .hasSourceEquivalentTo(" " + file.text());
  }

  @Benchmark
  public void goldenFolder() {
    RingsideAssertions.assertThat(javac.compile(goldenInput))
        .matchesGoldenFolder("golden" + sources);
  }

  @Benchmark
  public void modelTest() {
    succeeded(javac.inspect(input(), model -> model.type("java.util.List")));
  }

  @Benchmark
  public void plain() {
    succeeded(javac.compile(input()));
  }

  @Benchmark
  @Threads(2)
  public void twoThreads() {
    plain();
  }

  @Benchmark
  public void disk() {
    succeeded(javac.onDisk().compile(input()));
  }

  @Benchmark
  public void worker() {
    succeeded(worker.compile(input()));
  }

  @Benchmark
  public void ecj() {
    succeeded(TestCompiler.ecj().withProcessors(new Echo(1)).compile(input()));
  }

  @Benchmark
  public void module() {
    List<Source> input = new ArrayList<>(input());
    input.add(Source.of("module demo { requires org.jspecify; }"));
    succeeded(javac.withOptions("--add-reads", "demo=ALL-UNNAMED").compile(input));
  }

  private List<Source> input() {
    return Work.sources(Work.many(sources));
  }

  private static void succeeded(Compilation result) {
    if (!result.succeeded()) {
      throw new IllegalStateException(result.transcript());
    }
  }
}
