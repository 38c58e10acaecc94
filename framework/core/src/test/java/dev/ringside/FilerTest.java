package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.MODULE_SOURCE_PATH;
import static javax.tools.StandardLocation.SOURCE_PATH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.result.Compilation;
import dev.ringside.result.RefusedCall;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.PlainJavac;
import dev.ringside.testing.Scripted;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.MalformedInputException;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.FilerException;
import javax.tools.JavaFileManager.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The Filer finds and refuses what it does under Maven. */
final class FilerTest {
  private static final TestCompiler JAVAC = TestCompiler.javac();
  private static final Source X = Source.of("package a; class X {}");
  private static final Source GIVEN = Source.at("given.txt", "given");

  @ParameterizedTest
  @EnumSource
  void aResourceIsNotOnTheSourcePath(Compilers compiler) {
    Scripted.Script script =
        t -> {
          assertThat(read(t, CLASS_PATH, "given.txt")).isEqualTo("given");
          assertThat(read(t, CLASS_OUTPUT, "given.txt")).isEqualTo("given");
          assertThat(read(t, SOURCE_PATH, "a/X.java")).isEqualTo(X.text());
          assertThatThrownBy(() -> read(t, SOURCE_PATH, "given.txt"))
              .isInstanceOf(FileNotFoundException.class);
        };
    run(compiler.get(), script, X, GIVEN);
    run(compiler.get(), script, X, GIVEN, Source.of("module m {}"));
  }

  @Test
  void aResourceIsNotOnTheSourcePathOfOneOfSeveralModules() {
    Scripted.Script script =
        t -> {
          assertThat(t.filer().getResource(CLASS_OUTPUT, "m/", "given.txt").openInputStream())
              .hasContent("given");
          assertThatThrownBy(() ->
                  t.filer().getResource(MODULE_SOURCE_PATH, "m/", "given.txt").openInputStream())
              .isInstanceOf(IOException.class);
        };
    run(
        JAVAC,
        script,
        Source.at("m/module-info.java", "module m {}"),
        Source.at("m/given.txt", "given"));
  }

  @ParameterizedTest
  @EnumSource
  void theResourcesFolderTakesAnyName(Compilers compiler) throws IOException {
    Source template = Source.at("@resources/a/X.java", "\uFEFFclass ${name} {}");
    Scripted.Script script =
        t -> {
          assertThat(t.filer().getResource(CLASS_PATH, "a", "X.java").openInputStream())
              .hasBinaryContent(template.bytes());
          assertThat(read(t, CLASS_OUTPUT, "B.kt")).isEqualTo("class B");
        };
    Compilation first =
        run(
            compiler.get(),
            script,
            X,
            template,
            Source.at("@resources/B.kt", "class B"),
            Source.at("@resources/module-info.java", "no module"));
    Compilation again = run(compiler.get(), script, first.sources().toArray(Source[]::new));
    assertThat(again.generatedFiles()).isEmpty();
    assertThat(again.classFiles()).map(Source::path).containsExactly("a/X.class");
    assertThat(again.classLoader().getResourceAsStream("B.kt")).hasContent("class B");
  }

  @Test
  void aResourceThatWasRewrittenCannotBeReadFromTheClassPath() {
    Scripted.Script script =
        t -> {
          t.resource("given.txt", "merged");
          assertThatThrownBy(() -> read(t, CLASS_PATH, "given.txt"))
              .isInstanceOf(FilerException.class);
        };
    run(JAVAC, script, X, GIVEN);
  }

  @Test
  void aResourceOnTheClassPathIsDecodedStrictly(@TempDir Path folder) throws IOException {
    byte[] latin = {'G', (byte) 0xf6, 'x'};
    Path jar = Jars.write(folder.resolve("a.jar"), List.of(Source.at("packed.txt", latin)));
    Scripted.Script script =
        t -> {
          for (String name : List.of("given.txt", "packed.txt")) {
            assertThatThrownBy(
                    () -> t.filer().getResource(CLASS_PATH, "", name).openReader(false).read())
                .isInstanceOf(MalformedInputException.class);
          }
        };
    run(JAVAC.withClassPath(jar), script, X, Source.at("given.txt", latin));
  }

  @Test
  void theFilersExceptionsAreThoseOfPlainJavac(@TempDir Path folder) throws IOException {
    Scripted.Script script =
        t -> {
          tryBadNames(t);
          t.resource("folder/file", "");
          assertThatIllegalArgumentException().isThrownBy(() -> t.resource("folder", ""));
        };
    assertThat(PlainJavac.run(folder, List.of(X), List.of(p().first(script)))).isEmpty();
    run(JAVAC, script, X);
    run(JAVAC.withRelease(11), script, X);
  }

  @Test
  void aNameThatIsNotRelativeIsARefusedCall() {
    Compilation result = run(JAVAC.withWrappedEnvironment(), FilerTest::tryBadNames, X);
    assertThat(result.refusedCalls())
        .map(RefusedCall::reason)
        .containsExactly("Invalid relative name: ../up.txt", "Invalid relative name: /root.txt");
  }

  private static void tryBadNames(Scripted.Turn turn) {
    assertThatIllegalArgumentException().isThrownBy(() -> turn.resource("../up.txt", ""));
    assertThatIllegalArgumentException().isThrownBy(() -> read(turn, CLASS_PATH, "/root.txt"));
  }

  private static String read(Scripted.Turn turn, Location location, String path)
      throws IOException {
    return turn.filer().getResource(location, "", path).getCharContent(false).toString();
  }

  @CanIgnoreReturnValue
  private static Compilation run(TestCompiler compiler, Scripted.Script script, Source... sources) {
    Compilation result = compiler.withProcessors(p().first(script)).compile(sources);
    assertThat(result.succeeded()).as(result.transcript()).isTrue();
    assertThat(result.invocations()).isNotEmpty();
    return result;
  }
}
