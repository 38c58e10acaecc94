package dev.ringside.compiletesting;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Streams;
import com.google.common.truth.Truth;
import dev.ringside.TestCompiler;
import dev.ringside.compiletesting.suite.Suite;
import dev.ringside.compiletesting.suite.Use;
import dev.ringside.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** One suite runs on both libraries. Only its import prefix is replaced. */
final class SameVerdictsTest {
  @TestFactory
  Stream<DynamicTest> eachUseEndsAlike(@TempDir Path folder) throws Exception {
    List<Use> here = new Suite().apply(folder);
    List<Use> there = onCompileTesting().apply(folder);

    assertThat(here.size()).isAtLeast(150);
    return Streams.zip(
        here.stream(),
        there.stream(),
        (ours, theirs) ->
            DynamicTest.dynamicTest(
                ours.name(),
                () -> {
                  String expected = theirs.outcome();
                  Truth.assertWithMessage("%s, on compile-testing", ours.name())
                      .that(expected)
                      .startsWith(ours.verdict());
                  Truth.assertWithMessage("%s", ours.name())
                      .that(ours.outcome())
                      .isEqualTo(expected);
                }));
  }

  @SuppressWarnings("unchecked")
  private static Function<Path, List<Use>> onCompileTesting() throws Exception {
    String text =
        Files.readString(
            Path.of("src/test/java", Suite.class.getName().replace('.', '/') + ".java"));
    Source moved =
        Source.of(
            text.replaceAll(
                "dev\\.ringside\\.compiletesting(?!\\.suite)", "com.google.testing.compile"));
    var compiled = TestCompiler.javac().compile(moved);
    dev.ringside.truth.CompilationSubject.assertThat(compiled).succeeded();
    Class<?> suite = compiled.classLoader().loadClass(Suite.class.getName());
    assertThat(suite).isNotEqualTo(Suite.class);
    return (Function<Path, List<Use>>) suite.getConstructor().newInstance();
  }
}
