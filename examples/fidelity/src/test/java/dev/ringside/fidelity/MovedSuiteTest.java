package dev.ringside.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.value.processor.AutoValueProcessor;
import dagger.internal.codegen.ComponentProcessor;
import dev.ringside.compiletesting.Compilation;
import dev.ringside.compiletesting.Compiler;
import dev.ringside.compiletesting.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Random programs for AutoValue and Dagger end alike on compile-testing and on its adapter. */
final class MovedSuiteTest {
  private static final int PROGRAMS = 24;
  private static final List<String> TYPES =
      List.of(
          "int",
          "String",
          "long[]",
          "java.util.List<String>",
          "java.util.Optional<String>",
          "java.util.Set");
  private static final List<List<String>> OPTIONS =
      List.of(
          List.of(),
          List.of("-Xlint:all"),
          List.of("--release", "11"),
          List.of("-proc:only"),
          List.of("-parameters", "-g"));

  @Test
  void autoValue() throws IOException {
    compare(AutoValueProcessor::new, MovedSuiteTest::valueClasses);
  }

  @Test
  void dagger() throws IOException {
    compare(ComponentProcessor::new, MovedSuiteTest::component);
  }

  private static void compare(
      Supplier<Processor> processor, Function<Random, Map<String, String>> programs)
      throws IOException {
    Set<Compilation.Status> seen = new HashSet<>();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      List<String> options = pick(random, OPTIONS);
      Map<String, String> program = programs.apply(random);
      List<JavaFileObject> ourFiles = new ArrayList<>();
      List<JavaFileObject> theirFiles = new ArrayList<>();
      program.forEach((name, text) -> {
        ourFiles.add(JavaFileObjects.forSourceLines("demo." + name, "package demo;", text));
        theirFiles.add(
            com.google.testing.compile.JavaFileObjects.forSourceLines(
                "demo." + name, "package demo;", text));
      });

      Compilation ours =
          Compiler.javac().withOptions(options).withProcessors(processor.get()).compile(ourFiles);
      var theirs =
          com.google.testing.compile.Compiler.javac()
              .withOptions(options)
              .withProcessors(processor.get())
              .compile(theirFiles);

      String which = "seed " + seed + " " + options + " " + program;
      assertThat(ours.status().name()).as(which).isEqualTo(theirs.status().name());
      assertThat(describe(ours.diagnostics())).as(which).isEqualTo(describe(theirs.diagnostics()));
      if (ours.status() == Compilation.Status.SUCCESS) {
        assertThat(contents(ours.generatedFiles()))
            .as(which)
            .isEqualTo(contents(theirs.generatedFiles()));
        assertThat(contents(ours.generatedSourceFiles()).keySet())
            .as(which)
            .containsExactlyElementsOf(contents(theirs.generatedSourceFiles()).keySet());
      }
      seen.add(ours.status());
    }
    assertThat(seen).containsExactlyInAnyOrder(Compilation.Status.values());
  }

  private static Map<String, String> valueClasses(Random random) {
    Map<String, String> files = new TreeMap<>();
    for (int file = random.nextInt(3); file >= 0; file--) {
      String name = "Value" + file;
      StringBuilder getters = new StringBuilder();
      StringBuilder setters = new StringBuilder();
      for (int i = random.nextInt(4); i >= 0; i--) {
        String type =
            random.nextInt(16) == 0
                ? pick(random, List.of("Absent", "String[]", "void"))
                : pick(random, TYPES);
        getters.append("  abstract %s p%s();\n".formatted(type, i));
        if (random.nextInt(12) > 0) {
          setters.append("    abstract Builder p%s(%s value);\n".formatted(i, type));
        }
      }
      String builder =
          "  @AutoValue.Builder abstract static class Builder {\n%s    abstract %s build();\n  }\n"
              .formatted(setters, name);
      files.put(
          name,
          "import com.google.auto.value.AutoValue;\n@AutoValue abstract class %s {\n%s%s}"
              .formatted(name, getters, random.nextBoolean() ? builder : ""));
    }
    return files;
  }

  /** Each part needs a later one, or now and then the first, which makes a cycle. */
  private static Map<String, String> component(Random random) {
    Map<String, String> files = new TreeMap<>();
    StringBuilder provided = new StringBuilder();
    int parts = 1 + random.nextInt(4);
    for (int i = 0; i < parts; i++) {
      String needs =
          random.nextInt(10) == 0 ? "Part0 first" : i + 1 < parts ? "Part" + (i + 1) + " next" : "";
      String scope = random.nextInt(4) == 0 ? "@javax.inject.Singleton " : "";
      int way = random.nextInt(10);
      files.put(
          "Part" + i,
          way < 5
              ? "%sclass Part%s {\n  @javax.inject.Inject Part%2$s(%s) {}\n}"
                  .formatted(scope, i, needs)
              : "class Part" + i + " {}");
      if (way > 5) {
        provided.append(
            "  %s@dagger.Provides static Part%s part%2$s(%s) { return new Part%2$s(); }\n"
                .formatted(scope, i, needs));
      }
    }
    files.put("Parts", "@dagger.Module class Parts {\n" + provided + "}");
    files.put(
        "Shop",
        "@javax.inject.Singleton @dagger.Component(modules = Parts.class)\ninterface Shop {\n  Part0 part();\n}");
    return files;
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream()
        .map(one ->
            Arrays.asList(
                    one.getKind(),
                    one.getCode(),
                    one.getMessage(Locale.ROOT),
                    one.getSource() == null ? null : one.getSource().toUri(),
                    one.getLineNumber(),
                    one.getColumnNumber(),
                    one.getStartPosition(),
                    one.getPosition(),
                    one.getEndPosition())
                .toString())
        .toList();
  }

  private static Map<URI, String> contents(List<JavaFileObject> files) throws IOException {
    Map<URI, String> contents = new LinkedHashMap<>();
    for (JavaFileObject file : files) {
      try (InputStream bytes = file.openInputStream()) {
        contents.put(file.toUri(), Base64.getEncoder().encodeToString(bytes.readAllBytes()));
      }
    }
    return contents;
  }
}
