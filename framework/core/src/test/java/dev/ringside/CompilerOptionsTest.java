package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.MANDATORY_WARNING;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ObjectArrays;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.PlainJavac;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Options mean what they mean to the compiler on its own. */
final class CompilerOptionsTest {
  private static final Source X = Source.of("class X {}");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xlint:none,processing",
        "-Xlint:-options,none",
        "-nowarn -Xmaxwarns 5",
        "-nowarn -Xmaxwarns 0",
        "-Xlint:none -Xmaxwarns 1 -Xmaxwarns 2",
        "-Xmaxwarns 5 -Xmaxerrs 2",
        "-XDsuppressNotes",
        "-proc:only",
        "-proc:none"
      })
  void javacShowsTheSameMessagesAndEachHasItsProcessor(String line) throws IOException {
    String[] options = line.split(" ", -1);
    Compilation result =
        TestCompiler.javac().withOptions(options).withProcessors(p(), talkative()).compile(X);
    String printed = PlainJavac.run(folder, List.of(X), List.of(p(), talkative()), options);
    assertThat(result.messages())
        .allMatch(message -> message.processorId().orElseThrow().name().equals("Q"))
        .map(Message::text)
        .isEqualTo(
            printed
                .lines()
                .filter(text -> text.contains("said"))
                .map(text -> text.substring(text.indexOf("said")))
                .toList());
    assertThat(result.output()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"JAVAC, -nowarn", "JAVAC, -Xlint:none", "ECJ, -nowarn", "ECJ, -warn:none"})
  void anErrorKeepsItsProcessorWhereWarningsAreBothSilentAndFatal(
      Compilers compilers, String silence) {
    TestCompiler compiler = compilers.get().withOptions(silence, "-Werror");
    Compilation result = compiler.withProcessors(q().last(t -> t.say(ERROR, "no"))).compile(X);
    assertThat(result.messages())
        .singleElement()
        .satisfies(error -> assertThat(error.processorId().orElseThrow().name()).isEqualTo("Q"))
        .extracting(Message::round)
        .isEqualTo(OptionalInt.of(2));
    assertThat(compiler.withProcessors(q()).compile(X).succeeded()).isTrue();
  }

  @Test
  void ecjWithoutWarningsShowsOnlyErrors() {
    Source unusedImport = Source.of("import java.util.List; class X {}");
    TestCompiler quiet = TestCompiler.ecj().withOptions("-nowarn", "-Werror");
    Compilation warned =
        quiet.withProcessors(p().first(t -> t.say(WARNING, "hm"))).compile(unusedImport);
    assertThat(warned.succeeded()).isTrue();
    assertThat(warned.messages()).isEmpty();
    assertThat(warned.output()).isEmpty();
    assertThat(quiet.withProcessors(p(), talkative()).compile(X).messages())
        .hasSize(7)
        .allMatch(error -> error.isError() && error.processorId().orElseThrow().name().equals("Q"));
  }

  @ParameterizedTest
  @EnumSource
  void theSourceReleaseIsReadInEachSpelling(Compilers compilers) {
    for (String line : List.of("--source=11 --target=11", "-source 17 --source 11 -target 11")) {
      if (compilers == Compilers.JAVAC || !line.contains("17")) { // ECJ refuses a second -source.
        Compilation result = compilers.get().withOptions(line.split(" ", -1)).compile(X);
        assertThat(result.release()).as(line).isEqualTo(11);
        assertThat(result.succeeded()).isTrue();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-source 11, 17",
    "--source=11, 17",
    "-source 11 -target 17, 17",
    "-source 11 -target 11, 11",
    "--source=11 --target=11, 11",
    "--release=11, 11"
  })
  void aMultiReleaseJarFollowsTheTarget(String line, int version) throws IOException {
    List<Source> entries = new ArrayList<>(library("", 8));
    entries.add(Source.at("META-INF/MANIFEST.MF", "Multi-Release: true\n"));
    entries.addAll(library("META-INF/versions/11/", 11));
    entries.addAll(library("META-INF/versions/17/", 17));
    Path jar = Jars.write(folder.resolve("lib.jar"), entries);
    Source user = Source.of("class X { int i = lib.Lib.v" + version + "; }");

    String[] plainOptions = (line + " -cp").split(" ", -1);
    assertThat(
            PlainJavac.run(
                folder,
                List.of(user),
                List.of(),
                ObjectArrays.concat(plainOptions, jar.toString())))
        .doesNotContain("error");
    TestCompiler compiler = TestCompiler.javac().withOptions(line.split(" ", -1));
    assertThat(compiler.withClassPath(jar).compile(user).messages()).noneMatch(Message::isError);
  }

  @Test
  void anArgumentFileIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TestCompiler.ecj().withOptions("@options.txt"))
        .withMessageContaining("no argument file such as @options.txt");
  }

  private static List<Source> library(String root, int version) {
    Source source =
        Source.of("package lib; public class Lib { public static int v" + version + "; }");
    return TestCompiler.javac().withRelease(11).compile(source).classFiles().stream()
        .map(file -> Source.at(root + file.path(), file.bytes()))
        .toList();
  }

  private static Scripted talkative() {
    return q().first(turn -> {
      for (int i = 0; i < 7; i++) {
        for (Diagnostic.Kind kind : List.of(NOTE, WARNING, MANDATORY_WARNING, ERROR)) {
          turn.say(kind, "said " + kind + " " + i);
        }
      }
    });
  }
}
