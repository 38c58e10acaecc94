package dev.ringside.examples;

import static dev.ringside.compiletesting.CompilationSubject.assertThat;
import static dev.ringside.compiletesting.Compiler.javac;

import com.google.auto.value.processor.AutoValueProcessor;
import dev.ringside.compiletesting.Compilation;
import dev.ringside.compiletesting.JavaFileObjects;
import dev.ringside.truth.CompilationSubject;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Tests that were written for compile-testing. This JVM has no flags for javac's packages. */
class MovedSuiteTest {
  private static final JavaFileObject ANIMAL =
      JavaFileObjects.forSourceLines(
          "demo.Animal",
          "package demo;",
          "@com.google.auto.value.AutoValue abstract class Animal {}");

  @Test
  void rejectsAnInterface() {
    JavaFileObject shape =
        JavaFileObjects.forSourceLines(
            "Shape", "@com.google.auto.value.AutoValue", "interface Shape {}");
    Compilation compilation = javac().withProcessors(new AutoValueProcessor()).compile(shape);

    assertThat(compilation).hadErrorContaining("only applies to classes").inFile(shape).onLine(2);
  }

  @Test
  void comparesSourcesAndReachesTheRounds() {
    Compilation compilation = javac().withProcessors(new AutoValueProcessor()).compile(ANIMAL);

    assertThat(compilation)
        .generatedSourceFile("demo.AutoValue_Animal")
        .containsElementsIn(
            JavaFileObjects.forSourceLines(
                "demo.AutoValue_Animal",
                "package demo;",
                "@Generated(\"com.google.auto.value.processor.AutoValueProcessor\")",
                "final class AutoValue_Animal extends Animal {}"));
    CompilationSubject.assertThat(compilation.ringside())
        .processor(AutoValueProcessor.class)
        .claimedNothing();
  }
}
