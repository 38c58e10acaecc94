package dev.ringside.examples;

import static com.google.common.truth.Truth.assertThat;
import static dev.ringside.truth.CompilationSubject.assertThat;

import com.google.auto.value.AutoValue;
import com.google.auto.value.processor.AutoValueProcessor;
import dev.ringside.TestCompiler;
import dev.ringside.junit.CompileWith;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** A processor from Maven Central, tested with Truth. */
@Processors(AutoValueProcessor.class)
class AutoValueTest {
  @Retention(RetentionPolicy.RUNTIME)
  @CompileWith(
      wrappedEnvironment = true,
      releases = {11, 17})
  @interface AsUnderGradle {}

  private static final String ANIMAL =
      """
      package demo;
      @com.google.auto.value.AutoValue
      public abstract class Animal {
        abstract String name();
        public static Animal of(String name) { return new AutoValue_Animal(name); }
      }
      """;

  @ProcessorTest(code = ANIMAL)
  void generatesAValueClass(Compilation compilation) throws ReflectiveOperationException {
    assertThat(compilation)
        .processor(AutoValueProcessor.class)
        .wasOffered(AutoValue.class)
        .claimedNothing();
    assertThat(compilation)
        .generatedSourceFile("demo.AutoValue_Animal")
        .containsMembers("@Override String name() { return name; }");
    Class<?> animal = compilation.classLoader().loadClass("demo.Animal");
    assertThat(animal.getMethod("of", String.class).invoke(null, "Rex").toString())
        .isEqualTo("Animal{name=Rex}");
  }

  @Test
  void rejectsAnInterface() {
    Source shape = Source.of("@com.google.auto.value.AutoValue\ninterface Shape {}");
    Compilation compilation =
        TestCompiler.javac().withProcessors(AutoValueProcessor::new).compile(shape);

    assertThat(compilation)
        .hadErrorContaining("only applies to classes")
        .inFile(shape)
        .onLineContaining("interface Shape");
  }

  @Nested
  @AsUnderGradle
  class Incremental {
    @ProcessorTest(code = ANIMAL)
    void namesItsOrigin(Compilation compilation) {
      assertThat(compilation)
          .generatedSourceFile("demo.AutoValue_Animal")
          .hasOrigins("demo.Animal");
    }
  }
}
