package dev.ringside.benchmarks;

import dev.ringside.TestCompiler;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One compilation with Dagger from a supplier, from a processor path, and from a shared one. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 5)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class ProcessorPaths {
  private final TestCompiler onAPath =
      TestCompiler.javac()
          .withProcessorPath(
              Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                  .map(Path::of)
                  .filter(ProcessorPaths::mayServeDagger)
                  .toArray(Path[]::new));

  @Benchmark
  public void supplied() {
    compile(TestCompiler.javac().withProcessors(Work.DAGGER::processor));
  }

  @Benchmark
  public void loadedAnew() {
    compile(onAPath);
  }

  @Benchmark
  public void shared() {
    compile(onAPath.sharingProcessorPath());
  }

  /** The jars of other processors stay out. */
  private static boolean mayServeDagger(Path entry) {
    return entry.getFileName().toString().matches("(?!auto-value-\\d|mapstruct|ringside).*\\.jar");
  }

  private static void compile(TestCompiler compiler) {
    if (compiler.compile(Work.sources(Work.DAGGER.files())).generatedFiles().size() != 3) {
      throw new IllegalStateException("Dagger did not generate its three files.");
    }
  }
}
