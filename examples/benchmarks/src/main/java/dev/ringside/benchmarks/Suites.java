package dev.ringside.benchmarks;

import com.google.auto.value.processor.AutoValueProcessor;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.ringside.TestCompiler;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same AutoValue tests for each tool: an input file, and the source expected from it. */
final class Suites {
  static final int CASES = 200;

  private Suites() {}

  static Class<?> of(Tool tool) {
    return switch (tool) {
      case RINGSIDE -> OnRingside.class;
      case COMPILE_TESTING -> OnCompileTesting.class;
      case JAVA_COMPILER_TESTING -> OnJavaCompilerTesting.class;
    };
  }

  /** The expected files get a comment, so that no tool can get by with comparing bytes. */
  static void writeCases(Path resources) throws IOException {
    for (int i = 0; i < CASES; i++) {
      List<Source> input = Work.sources(Work.AUTO_VALUE.files());
      GeneratedFile output =
          TestCompiler.javac()
              .withProcessors(Work.AUTO_VALUE.processor())
              .compile(input)
              .generatedFiles()
              .get(0);
      write(resources.resolve("cases/" + i + "/input/" + input.get(0).path()), input.get(0).text());
      write(
          resources.resolve("cases/" + i + "/expected/" + output.path()),
          "// Expected.\n" + output.text());
    }
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** The type's name and the text of the one file in a part of a case. */
  private static Map.Entry<String, String> read(int index, String part) throws IOException {
    try (Stream<Path> files =
        Files.list(
            Path.of(System.getProperty("ringside.resources"), "cases/" + index, part, "demo"))) {
      Path file = files.findFirst().orElseThrow();
      return Map.entry(
          "demo." + file.getFileName().toString().replace(".java", ""), Files.readString(file));
    }
  }

  static IntStream cases() {
    return IntStream.range(0, CASES);
  }

  static final class OnRingside {
    @ProcessorTest(processors = AutoValueProcessor.class, cases = "cases")
    void test() {}
  }

  static final class OnCompileTesting {
    @ParameterizedTest
    @MethodSource("dev.ringside.benchmarks.Suites#cases")
    void test(int index) throws IOException {
      Map.Entry<String, String> input = read(index, "input");
      Map.Entry<String, String> expected = read(index, "expected");
      var subject =
          com.google.testing.compile.CompilationSubject.assertThat(
              Compiler.javac()
                  .withProcessors(new AutoValueProcessor())
                  .compile(JavaFileObjects.forSourceString(input.getKey(), input.getValue())));
      subject.succeededWithoutWarnings();
      subject
          .generatedSourceFile(expected.getKey())
          .hasSourceEquivalentTo(
              JavaFileObjects.forSourceString(expected.getKey(), expected.getValue()));
    }
  }

  /** It has no source equality, so it only compiles. */
  static final class OnJavaCompilerTesting {
    @ParameterizedTest
    @MethodSource("dev.ringside.benchmarks.Suites#cases")
    void test(int index) throws IOException {
      Tool.JAVA_COMPILER_TESTING.mustCompile(
          Map.ofEntries(read(index, "input")), new AutoValueProcessor(), OptionalInt.empty());
    }
  }
}
