package dev.ringside.benchmarks;

import static javax.tools.StandardLocation.CLASS_OUTPUT;

import dev.ringside.TestCompiler;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;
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

/** One step of a {@link Build} that edits one source, beside a plain compilation of all sources. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 4)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class Rebuilds {
  @Param({"3", "30", "300"})
  public int sources;

  @Param public BuildTool tool = BuildTool.GRADLE;

  private final TestCompiler compiler = TestCompiler.javac().withProcessors(Listing::new);
  private List<Source> files = List.of();
  private @Nullable Build last;
  private int edits;

  /** Aggregating, so that Gradle gives it every unchanged type. */
  @SupportedAnnotationTypes("java.lang.Deprecated")
  public static final class Listing extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!annotations.isEmpty()) {
        try (Writer out =
            processingEnv.getFiler().createResource(CLASS_OUTPUT, "", "types.txt").openWriter()) {
          out.write(round.getElementsAnnotatedWith(Deprecated.class).toString());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @Setup
  public void buildOnce() {
    files = IntStream.range(0, sources).mapToObj(this::type).toList();
    last = Build.with(tool, compiler).of(files);
  }

  /** Each step goes on from the last, so that none finds its dependencies worked out already. */
  @Benchmark
  public Build step() {
    edits++;
    last = Objects.requireNonNull(last).editing(type(0)).rebuild();
    return last;
  }

  @Benchmark
  public Compilation plain() {
    return compiler.compile(files);
  }

  private Source type(int number) {
    return Source.of(
        "package demo; @Deprecated class T"
            + number
            + " { private T"
            + number / 2
            + " parent; int size() { return "
            + edits
            + "; } }");
  }
}
