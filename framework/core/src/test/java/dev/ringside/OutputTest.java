package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static javax.tools.Diagnostic.Kind.WARNING;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Scripted;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** All that processors leave in the output folders is in the result, and nothing else is. */
final class OutputTest {
  private static final TestCompiler JAVAC = TestCompiler.javac();
  private static final Source X = Source.of("class X {}");
  private static final Source GIVEN = Source.at("given.txt", "given");

  @ParameterizedTest
  @EnumSource
  void aStubsFillerNeverShows(Compilers compiler) {
    Scripted.Script sameFolder =
        t -> t.source("ringside.filler.Mine", "package ringside.filler; class Mine {}");
    Compilation result =
        compiler
            .get()
            .withProcessors(
                Stub.generating(3, Source.of("class G {}")), () -> p().first(sameFolder))
            .compile(X);
    assertThat(result.generatedFiles())
        .map(GeneratedFile::path)
        .containsExactly("ringside/filler/Mine.java", "G.java");
    assertThat(result.invocations().stream().flatMap(call -> call.files().stream()))
        .isEqualTo(result.generatedFiles());
    assertThat(result.classFiles())
        .map(Source::path)
        .containsExactly("G.class", "X.class", "ringside/filler/Mine.class");
    assertThat(result.transcript()).doesNotContain("filler/Processor");
  }

  @ParameterizedTest
  @EnumSource
  void aResourceThatAProcessorDeletesIsGone(Compilers compiler) {
    Scripted.Script delete =
        t -> Files.delete(Path.of(t.filer().getResource(CLASS_OUTPUT, "", "given.txt").toUri()));
    Compilation result = compiler.get().withProcessors(p().first(delete)).compile(X, GIVEN);
    assertThat(result.classLoader().getResource("given.txt")).isNull();
    JAVAC
        .withLibrary(result)
        .inspect(
            X,
            model ->
                assertThatThrownBy(() ->
                        model.environment().getFiler().getResource(CLASS_PATH, "", "given.txt"))
                    .isInstanceOf(FileNotFoundException.class));
  }

  @ParameterizedTest
  @EnumSource
  void aFileBesideOneFromTheClassPathIsGenerated(Compilers compiler) {
    Scripted.Script beside =
        t -> {
          Path given = Path.of(t.filer().getResource(CLASS_PATH, "", "given.txt").toUri());
          Files.writeString(given.resolveSibling("sly.txt"), "");
        };
    Compilation result =
        compiler
            .get()
            .withProcessors(() -> p().first(beside), Stub.generating(1, Source.at("stub.txt", "")))
            .compile(X, GIVEN);
    assertThat(result.generatedFiles())
        .extracting(GeneratedFile::path, file -> file.processorId().name())
        .containsExactly(tuple("stub.txt", "Generator"), tuple("sly.txt", "P"));
  }

  @Test
  void aFilePastTheFilerIsChargedToTheProcessorThatAskedForThePlace() {
    Scripted.Script sly =
        t ->
            Files.writeString(
                Path.of(t.filer().getResource(CLASS_OUTPUT, "", "x").toUri()).resolveSibling("sly"),
                "");
    Compilation result =
        JAVAC.withProcessors(p().first(sly), q().first(t -> t.resource("fair", ""))).compile(X);
    assertThat(result.generatedFile("sly").orElseThrow().processorId().name()).isEqualTo("P");
  }

  @Test
  void aFileFromAProcessorsTaskListenerIsGenerated() {
    Scripted.Script listen =
        t ->
            JavacTask.instance(t.env())
                .addTaskListener(
                    new TaskListener() {
                      @Override
                      public void finished(TaskEvent event) {
                        try {
                          if (event.getKind() == TaskEvent.Kind.ANALYZE) {
                            t.resource("late.txt", "");
                          }
                        } catch (IOException e) {
                          throw new UncheckedIOException(e);
                        }
                      }
                    });
    Compilation result = JAVAC.withProcessors(p().inInit(listen)).compile(X);
    assertThat(result.generatedFiles()).map(GeneratedFile::path).containsExactly("late.txt");
    assertThat(result.classFiles()).map(Source::path).containsExactly("X.class");
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatTheCompilerOverwritesKeepsWhatTheProcessorWrote(Compilers compiler)
      throws Exception {
    Compilation result =
        compiler.get().withProcessors(p().first(t -> t.resource("X.class", "mine"))).compile(X);
    assertThat(result.classFiles()).map(Source::path).containsExactly("X.class");
    assertThat(result.generatedFiles()).map(GeneratedFile::text).containsExactly("mine");
    assertThat(result.classLoader().loadClass("X").getName()).isEqualTo("X");
  }

  @Test
  void aHugeMessageOrLineLeavesTheTranscriptShort() {
    Scripted.Script talk =
        t -> {
          t.say(WARNING, "wide ".repeat(20_000), t.root());
          t.say(WARNING, "tall\n".repeat(20_000));
        };
    Source oneLine = Source.of("class X {} //" + "x".repeat(100_000));
    assertThat(JAVAC.withProcessors(p().first(talk)).compile(oneLine).transcript())
        .hasSizeLessThan(3_000)
        .contains("X.java:1: warning: wide", "more characters", "... and 19960 more");
  }
}
