package dev.ringside.benchmarks;

import static java.util.stream.Collectors.joining;

import com.google.testing.compile.JavaFileObjectSubject;
import com.google.testing.compile.JavaFileObjects;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Two sources that differ in layout alone. java-compiler-testing has no such check. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class Equality {
  @Param({"500", "50000"})
  public int lines;

  private String body = "";
  private String laidOutOtherwise = "";
  private int id;

  @Setup
  public void write() {
    String method =
        """
          public List<String> methodID(int count, String... names) {
            if (count > ID) throw new IllegalArgumentException("Too many: " + count);
            this.total += names.length * (count - 1);
            return Stream.of(names).filter(name -> !name.isEmpty()).map(String::trim).toList();
          }
        """;
    body =
        IntStream.range(0, lines / 5)
            .mapToObj(i -> method.replace("ID", "" + i))
            .collect(joining("", " {\n", "}\n"));
    laidOutOtherwise = body.replace(") {", ")\r\n{ // Note.\n").replace("  ", "\t");
  }

  @Benchmark
  public void ringside() {
    String head = "class Big" + id++;
    if (SourceComparison.standard()
        .compare(Source.at("Big.java", head + body), Source.at("Big.java", head + laidOutOtherwise))
        .isPresent()) {
      throw new IllegalStateException("The sources differ");
    }
  }

  @Benchmark
  public void compileTesting() {
    String head = "class Big" + id++;
    JavaFileObjectSubject.assertThat(
            JavaFileObjects.forSourceString("Big", head + laidOutOtherwise))
        .hasSourceEquivalentTo(JavaFileObjects.forSourceString("Big", head + body));
  }
}
