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

/** What a JVM that has just started takes. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class Cold {
  @Param public Tool tool = Tool.RINGSIDE;

  @Benchmark
  @Fork(10)
  public void firstCompilation() {
    Work.SMALL.runOn(tool);
  }

  /** Without JUnit and assertions, so that bare javac can show the floor of a suite. */
  @Benchmark
  @Fork(3)
  @Measurement(iterations = 1, batchSize = 200)
  public void twoHundredCompilations() {
    Work.AUTO_VALUE.runOn(tool);
  }
}
