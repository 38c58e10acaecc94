package dev.ringside.benchmarks;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.result.Compilation;
import java.util.concurrent.TimeUnit;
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

  @Benchmark
  public Compilation plain() {
    return compiler.compile(Work.sources(Work.MAPSTRUCT.files()));
  }
}
