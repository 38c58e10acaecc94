package dev.ringside.benchmarks;

import dev.ringside.compiletesting.Compilation;
import dev.ringside.compiletesting.Compiler;
import dev.ringside.compiletesting.JavaFileObjects;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.JavaFileObject;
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

/** The same compilation through {@code ringside-compile-testing} and through the native API. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 5)
@Measurement(iterations = 5, time = 2)
@Fork(1)
public class Adapter {
  @Param({"SMALL", "AUTO_VALUE", "DAGGER"})
  public Work work = Work.SMALL;

  @Benchmark
  public void adapter() {
    List<JavaFileObject> sources = new ArrayList<>();
    work.files().forEach((type, text) -> sources.add(JavaFileObjects.forSourceString(type, text)));
    Compilation result = Compiler.javac().withProcessors(work.processor()).compile(sources);
    if (result.status() != Compilation.Status.SUCCESS) {
      throw new IllegalStateException(result.ringside().transcript());
    }
  }

  @Benchmark
  public void nativeApi() {
    work.runOn(Tool.RINGSIDE);
  }
}
