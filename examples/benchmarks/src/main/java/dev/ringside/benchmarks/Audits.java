package dev.ringside.benchmarks;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.result.Compilation;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** An audit of a three-file fixture, beside one compilation of it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 4)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class Audits {
  private final TestCompiler compiler =
      TestCompiler.javac().withProcessors(Work.MAPSTRUCT::processor);

  @Benchmark
  public AuditReport audit() {
    return Audit.of(compiler, Work.sources(Work.MAPSTRUCT.files())).run();
  }

  /** Half of them are rejected, and most checks do not apply to those. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public int fiftyCasesInAFreshJvm() {
    TestCompiler autoValue = TestCompiler.javac().withProcessors(Work.AUTO_VALUE::processor);
    return IntStream.range(0, 50)
        .map(index -> Audit.of(autoValue, Cases.VARIED.input(index)).run().compilations())
        .sum();
  }

  @Benchmark
  public Compilation plain() {
    return compiler.compile(Work.sources(Work.MAPSTRUCT.files()));
  }
}
