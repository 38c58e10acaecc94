package dev.ringside.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compilations 150 to 300 in a JVM, together: as warm as a large suite gets. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, batchSize = 150)
@Measurement(iterations = 1, batchSize = 150)
@Fork(3)
public class Early {
  @Param({"SMALL", "AUTO_VALUE", "DAGGER"})
  public Work fixture = Work.SMALL;

  @Param({"RINGSIDE", "COMPILE_TESTING", "BARE_JAVAC"})
  public Tool tool = Tool.RINGSIDE;

  @Benchmark
  public void compile() {
    fixture.runOn(tool);
  }
}
