package dev.ringside.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;

/** Compares what a worker records with what this JVM records. */
public final class Workers {
  /** A compiler on this folder runs in a worker that is as like this JVM as one can be. */
  public static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private Workers() {}

  /** Returns the worker's result, which is partial after a crash. */
  @CanIgnoreReturnValue
  public static Compilation assertSameRecording(
      Compilers compiler, UnaryOperator<TestCompiler> setUp, Source... sources) {
    Compilation here = setUp.apply(compiler.get()).pipelineFor(List.of(sources)).run();
    Compilation there = setUp.apply(compiler.inAWorker()).pipelineFor(List.of(sources)).run();
    assertThat(there.recording())
        .usingRecursiveComparison()
        .withEqualsForType((first, second) -> true, Duration.class)
        .withEqualsForType(Source::equals, Source.class)
        .ignoringFieldsMatchingRegexes(".*nanos")
        .withEqualsForFieldsMatchingRegexes(
            (first, second) -> String.valueOf(first).equals(String.valueOf(second)), ".*thrown")
        .isEqualTo(here.recording());
    assertThat(there.rounds()).isEqualTo(here.rounds());
    assertThat(there.messages()).isEqualTo(here.messages());
    assertThat(there.generatedFiles()).isEqualTo(here.generatedFiles());
    return there;
  }
}
