package dev.ringside.javapoet;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.time.Duration;
import java.time.Instant;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

final class PoetTest {
  private static final FieldSpec FIELD =
      FieldSpec.builder(Duration.class, "time", Modifier.PRIVATE).build();
  private static final MethodSpec CONSTRUCTOR =
      MethodSpec.constructorBuilder()
          .addModifiers(Modifier.PUBLIC)
          .addParameter(String.class, "s")
          .build();
  private static final MethodSpec METHOD =
      MethodSpec.methodBuilder("now")
          .returns(Instant.class)
          .addStatement("return $T.now()", Instant.class)
          .build();
  private static final TypeSpec NESTED =
      TypeSpec.enumBuilder("Kind").addEnumConstant("ONE").build();
  private static final TypeSpec TYPE =
      TypeSpec.classBuilder("Clock")
          .addField(FIELD)
          .addMethod(CONSTRUCTOR)
          .addMethod(METHOD)
          .addType(NESTED)
          .build();

  private final Compilation result =
      TestCompiler.javac()
          .withProcessors(Stub.generating(1, Poet.source("demo", TYPE)))
          .compile(Poet.source("input", TypeSpec.classBuilder("X").build()));

  @Test
  void palantirsTypesAreInputsAndExpectations() {
    assertThat(result)
        .succeeded()
        .generatedSource("demo.Clock")
        .isEquivalentTo(Poet.source("demo", TYPE));
    assertThat(result).round(1).hadRoots("input.X");
    assertThatThrownBy(() ->
            assertThat(result)
                .generatedSource("demo.Clock")
                .isEquivalentTo(Poet.source("other", TYPE)))
        .hasMessageContaining("package: differs");
  }

  @Test
  void palantirsMembersAreFound() {
    GeneratedFileAssert file = assertThat(result).generatedSource("demo.Clock");
    file.containsMembers(
        Poet.member(FIELD), Poet.member(CONSTRUCTOR), Poet.member(METHOD), Poet.member(NESTED));
    assertThatThrownBy(() ->
            file.containsMembers(
                Poet.member(METHOD.toBuilder().addModifiers(Modifier.STATIC).build())))
        .hasMessageContaining("Clock > now(): differs");
  }

  @Test
  void squaresFilesWorkAsFileObjects() {
    JavaFileObject file =
        com.squareup.javapoet.JavaFile.builder(
                "demo", com.squareup.javapoet.TypeSpec.classBuilder("Clock").build())
            .build()
            .toJavaFileObject();
    assertThat(TestCompiler.javac().withProcessors(Stub.observing()).compile(Source.of(file)))
        .succeeded()
        .round(1)
        .hadRoots("demo.Clock");
    assertThat(result).generatedSource("demo.Clock").containsElementsIn(file);
    assertThatThrownBy(() -> assertThat(result).generatedSource("demo.Clock").isEquivalentTo(file))
        .hasMessageContaining("Clock > time: unexpected");
  }
}
