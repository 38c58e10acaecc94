package dev.ringside.benchmarks;

import static java.util.stream.Collectors.joining;

import com.google.auto.value.processor.AutoValueProcessor;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Case folders for AutoValue, each with one input and either a golden file or a marked error. */
public enum Cases {
  /** Seeded classes of differing size and form, of which every second one is rejected. */
  VARIED {
    @Override
    Source input(int index) {
      return varied("Value" + index, new Random(index), index % 2 == 1);
    }
  },

  /** One class with a builder, under a new name each time. */
  ALIKE {
    @Override
    Source input(int index) {
      return Work.sources(Work.AUTO_VALUE.files()).getFirst();
    }
  };

  static final String MARKER = " //~ error: ";

  private static final List<String> TYPES =
      List.of(
          "int",
          "long",
          "boolean",
          "double",
          "String",
          "java.time.Instant",
          "java.math.BigDecimal",
          "java.util.List<String>",
          "java.util.Optional<String>",
          "java.util.Map<String, ? extends Number>");

  abstract Source input(int index);

  /** The expected files get a comment, so that no tool can get by with comparing bytes. */
  final void writeTo(Path cases, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      Source input = input(i);
      Compilation result =
          TestCompiler.javac().withProcessors(AutoValueProcessor::new).compile(input);
      List<String> lines = new ArrayList<>(input.text().lines().toList());
      for (Message error : result.messages()) {
        int index = error.line().orElseThrow() - 1;
        lines.set(
            index, lines.get(index) + MARKER + error.text().lines().findFirst().orElseThrow());
      }
      write(cases.resolve(i + "/input/" + input.path()), String.join("\n", lines));
      Files.createDirectories(cases.resolve(i + "/expected"));
      for (GeneratedFile output : result.generatedFiles()) {
        write(cases.resolve(i + "/expected/" + output.path()), "// Expected.\n" + output.text());
      }
    }
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static Source varied(String name, Random random, boolean isWrong) {
    List<String> types = new ArrayList<>();
    random.ints(1 + random.nextInt(8), 0, TYPES.size()).forEach(i -> types.add(TYPES.get(i)));
    String variables = random.nextInt(4) == 0 ? "<T>" : "";
    if (!variables.isEmpty()) {
      types.add("T");
    }
    int fault = isWrong ? random.nextInt(3) : -1;
    if (fault == 0) {
      types.add("String[]");
    }
    String getters = members(types, "  abstract %1$s part%2$d();\n");
    String setters =
        members(types, "    abstract Builder" + variables + " part%2$d(%1$s value);\n");
    String builder =
        "  @AutoValue.Builder\n  abstract static class Builder%s {\n%s%s    abstract %s build();\n  }\n"
            .formatted(
                variables,
                setters,
                fault == 1 ? "    abstract Builder" + variables + " spare(int value);\n" : "",
                name + variables);
    String declaration =
        fault == 2
            ? "interface " + name + variables + " {\n" + getters
            : "abstract class "
                + name
                + variables
                + " {\n"
                + getters
                + (fault == 1 || random.nextBoolean() ? builder : "");
    return Source.of(
        "package demo;\nimport com.google.auto.value.AutoValue;\n@AutoValue " + declaration + "}");
  }

  private static String members(List<String> types, String format) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> format.formatted(types.get(i), i))
        .collect(joining());
  }
}
