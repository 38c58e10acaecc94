package dev.ringside.benchmarks;

import static dev.ringside.assertj.RingsideAssertions.assertThat;

import com.google.auto.value.processor.AutoValueProcessor;
import dev.ringside.TestCompiler;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The same JUnit tests of {@link Cases}, written in each way. */
public enum Suite {
  PLAIN_API(OnThePlainApi.class),
  PROCESSOR_TEST(Declared.class),
  COMPILING_AHEAD(DeclaredAhead.class),
  ADAPTER(OnTheAdapter.class),
  COMPILE_TESTING(OnCompileTesting.class);

  private static final String INDEXES = "dev.ringside.benchmarks.Suite#indexes";

  private final Class<?> tests;

  Suite(Class<?> tests) {
    this.tests = tests;
  }

  /** Runs the suite of this name, and fails unless all of its tests pass. */
  public static void main(String[] arguments) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(valueOf(arguments[0]).tests))
                .build(),
            listener);
    if (listener.getSummary().getTestsSucceededCount() != indexes().count()) {
      throw new IllegalStateException(
          "The suite failed", listener.getSummary().getFailures().getFirst().getException());
    }
  }

  static IntStream indexes() {
    return IntStream.range(0, Integer.getInteger("tests"));
  }

  /** The one file in a part of a case. */
  private record Part(String type, String text) {
    static Part read(int index, String part) throws IOException {
      Path folder =
          Path.of(System.getProperty("ringside.resources"), "cases/" + index, part, "demo");
      try (Stream<Path> files = Files.list(folder)) {
        Path file = files.findFirst().orElseThrow();
        return new Part(
            "demo." + file.getFileName().toString().replace(".java", ""), Files.readString(file));
      }
    }

    /** 0 if no error is marked. */
    int errorLine() {
      List<String> lines = text.lines().toList();
      return IntStream.rangeClosed(1, lines.size())
          .filter(line -> lines.get(line - 1).contains(Cases.MARKER))
          .findFirst()
          .orElse(0);
    }

    String error() {
      String rest = text.substring(text.indexOf(Cases.MARKER) + Cases.MARKER.length());
      return rest.lines().findFirst().orElseThrow();
    }
  }

  static final class OnThePlainApi {
    @ParameterizedTest
    @MethodSource(INDEXES)
    void test(int index) throws IOException {
      Part input = Part.read(index, "input");
      Source source = Source.of(input.text());
      Compilation result =
          TestCompiler.javac().withProcessors(AutoValueProcessor::new).compile(source);
      if (input.errorLine() > 0) {
        assertThat(result)
            .hadErrorContaining(input.error())
            .inFile(source)
            .onLine(input.errorLine());
      } else {
        Part expected = Part.read(index, "expected");
        assertThat(result)
            .succeededWithoutWarnings()
            .generatedSource(expected.type())
            .isEquivalentTo(expected.text());
      }
    }
  }

  static final class Declared {
    @ProcessorTest(processors = AutoValueProcessor.class, cases = "cases")
    void test() {}
  }

  static final class DeclaredAhead {
    @ProcessorTest(processors = AutoValueProcessor.class, cases = "cases", compileAhead = true)
    void test() {}
  }

  static final class OnTheAdapter {
    @ParameterizedTest
    @MethodSource(INDEXES)
    void test(int index) throws IOException {
      Part input = Part.read(index, "input");
      var source =
          dev.ringside.compiletesting.JavaFileObjects.forSourceString(input.type(), input.text());
      var subject =
          dev.ringside.compiletesting.CompilationSubject.assertThat(
              dev.ringside.compiletesting.Compiler.javac()
                  .withProcessors(new AutoValueProcessor())
                  .compile(source));
      if (input.errorLine() > 0) {
        subject.hadErrorContaining(input.error()).inFile(source).onLine(input.errorLine());
      } else {
        Part expected = Part.read(index, "expected");
        subject.succeededWithoutWarnings();
        subject
            .generatedSourceFile(expected.type())
            .hasSourceEquivalentTo(
                dev.ringside.compiletesting.JavaFileObjects.forSourceString(
                    expected.type(), expected.text()));
      }
    }
  }

  static final class OnCompileTesting {
    @ParameterizedTest
    @MethodSource(INDEXES)
    void test(int index) throws IOException {
      Part input = Part.read(index, "input");
      var source =
          com.google.testing.compile.JavaFileObjects.forSourceString(input.type(), input.text());
      var subject =
          com.google.testing.compile.CompilationSubject.assertThat(
              com.google.testing.compile.Compiler.javac()
                  .withProcessors(new AutoValueProcessor())
                  .compile(source));
      if (input.errorLine() > 0) {
        subject.hadErrorContaining(input.error()).inFile(source).onLine(input.errorLine());
      } else {
        Part expected = Part.read(index, "expected");
        subject.succeededWithoutWarnings();
        subject
            .generatedSourceFile(expected.type())
            .hasSourceEquivalentTo(
                com.google.testing.compile.JavaFileObjects.forSourceString(
                    expected.type(), expected.text()));
      }
    }
  }
}
