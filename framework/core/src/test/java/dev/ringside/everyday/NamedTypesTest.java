package dev.ringside.everyday;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NamedTypesTest {
  private static final Source BOX =
      Source.of(
          """
          package demo;
          abstract class Box<T> {
            class Lid<L> {}
            java.util.Map<String, ? super int[]>[] map;
            java.util.List<T> own;
            Box<String>.Lid<Long> lid;
            abstract <R> java.util.Set<R> to(int a, String b);
          }
          """);

  @Test
  void aNamedTypeIsTheOneThatTheCompilerMakes() {
    Map<String, String> fields =
        Map.of(
            "map", "java.util.Map<String, ? super int[]>[]",
            "own", "java.util.List<demo.Box#T>",
            "lid", "demo.Box<String>.Lid<Long>");
    for (TestCompiler compiler : List.of(TestCompiler.javac(), TestCompiler.ecj())) {
      compiler.inspect(
          BOX,
          model -> {
            fields.forEach((field, text) ->
                assertThat(model.typeMirror(text))
                    .hasToString(model.element("demo.Box#" + field).asType().toString()));
            assertThat(
                    model
                        .types()
                        .isSameType(
                            model.typeMirror(fields.get("own")),
                            model.element("demo.Box#own").asType()))
                .isTrue();
            assertThat(model.element("demo.Box#to#R").getKind())
                .isEqualTo(ElementKind.TYPE_PARAMETER);
            assertThat(model.typeMirror("java.util.Set<demo.Box#to(int, String)#R>"))
                .hasToString("java.util.Set<R>");
          });
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "java.util.List<String | expected > at its end",
        "java.util.List<> | expected a name before >",
        "java.util.List<int> | int cannot be a type argument",
        "java.util.Map<String> | java.util.Map takes 2 type arguments",
        "void[] | there is no array of void",
        "String x | expected its end before x",
        "List<String> | There is no type List.",
        "java.util.List#T | There is no element java.util.List#T",
      })
  void anythingElseIsRefused(String text, String message) {
    assertThatThrownBy(() -> TestCompiler.javac().inspect(model -> model.typeMirror(text)))
        .hasMessageContaining(message);
  }
}
