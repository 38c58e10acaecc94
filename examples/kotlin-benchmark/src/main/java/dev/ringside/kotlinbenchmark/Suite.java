package dev.ringside.kotlinbenchmark;

import com.tschuchort.compiletesting.JvmCompilationResult;
import com.tschuchort.compiletesting.KotlinCompilation;
import com.tschuchort.compiletesting.SourceFile;
import dev.ringside.kotlin.Kotlin;
import dev.ringside.result.Compilation;
import dev.ringside.result.Phase;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tests of one JVM. Each has a fixture of its own, so no stubs can be used again. */
public final class Suite {
  static final int TESTS = 50;

  private final Map<Phase, Duration> phases = new EnumMap<>(Phase.class);

  private record Output(String generatedSource, ClassLoader classes) {}

  private Suite() {}

  /** Takes the tool. Prints a line of details, and then the CPU milliseconds of all its JVMs. */
  public static void main(String[] arguments) throws Exception {
    Tool tool = Tool.valueOf(arguments[0]);
    Suite suite = new Suite();
    long start = System.nanoTime();
    suite.test(tool, 1);
    long first = Duration.ofNanos(System.nanoTime() - start).toMillis();
    suite.phases.clear();
    for (int number = 2; number <= TESTS; number++) {
      suite.test(tool, number);
    }
    StringBuilder details = new StringBuilder("first test " + first + " ms");
    suite.phases.forEach(
        (phase, time) -> details.append(", " + phase + " " + time.toMillis() + " ms"));
    System.out.println(details);
    System.out.println(
        Stream.concat(Stream.of(ProcessHandle.current()), ProcessHandle.current().descendants())
            .mapToLong(process -> process.info().totalCpuDuration().orElseThrow().toMillis())
            .sum());
  }

  private void test(Tool tool, int number) throws IOException, ClassNotFoundException {
    String name = "Person" + number;
    String code =
        "package demo\n@%s data class %s(val name: String, val tags%d: List<String>)"
            .formatted(Described.class.getName(), name, number);
    Output output =
        tool == Tool.RINGSIDE ? withRingside(name, code) : withKctfork(tool, name, code);
    Class<?> generated = output.classes().loadClass("demo." + name + "Fields");
    if (!output.generatedSource().contains("tags" + number)
        || !generated.getDeclaredFields()[0].getType().getSimpleName().equals(name)) {
      throw new IllegalStateException("Wrong output: " + output.generatedSource());
    }
  }

  private Output withRingside(String name, String code) {
    Compilation result =
        Kotlin.kapt()
            .withProcessors(DescribingProcessor::new)
            .compile(Source.at("demo/" + name + ".kt", code));
    if (!result.succeeded()) {
      throw new IllegalStateException(result.transcript());
    }
    result.phases().forEach((phase, time) -> phases.merge(phase, time, Duration::plus));
    return new Output(result.generatedFiles().getFirst().content().text(), result.classLoader());
  }

  private static Output withKctfork(Tool tool, String name, String code) throws IOException {
    KotlinCompilation compilation = new KotlinCompilation();
    compilation.setSources(List.of(SourceFile.Companion.kotlin(name + ".kt", code, false)));
    compilation.setAnnotationProcessors(List.of(new DescribingProcessor()));
    compilation.setVerbose(false);
    compilation.setMessageOutputStream(OutputStream.nullOutputStream());
    if (tool == Tool.KCTFORK_TUNED) {
      List<File> entries =
          Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
              .filter(entry -> !entry.contains("-embeddable"))
              .map(File::new)
              .toList();
      compilation.setClasspaths(entries);
      compilation.setProcessingClasspaths(entries);
    } else {
      compilation.setInheritClassPath(true);
    }
    JvmCompilationResult result = compilation.compile();
    if (result.getExitCode() != KotlinCompilation.ExitCode.OK) {
      throw new IllegalStateException(result.getMessages());
    }
    File source =
        result.getSourcesGeneratedByAnnotationProcessor().stream()
            .filter(file -> file.getName().equals(name + "Fields.java"))
            .findFirst()
            .orElseThrow();
    return new Output(Files.readString(source.toPath()), result.getClassLoader());
  }
}
