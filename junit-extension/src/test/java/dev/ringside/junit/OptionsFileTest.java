package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ringside.internal.text.ArgumentLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OptionsFileTest {
  @Test
  void linesOfTheFirstFormatKeepTheirMeaning() {
    assertThat(
            read(
                """
                # A comment, which isn't closed.
                -Xlint:all,-processing
                  -Atext=hello world
                -Acolour=#fff
                -Asum=1 - 2
                -Ajson={"a": 1}
                -Adir=C:\\temp\\new
                -Adir=C:\\Program Files\\tool

                --release   11
                -g -Atext=two words
                javac:-Xmaxerrs 5
                ecj:-log C:\\My Logs\\ecj.txt
                """))
        .containsExactly(
            "-Xlint:all,-processing",
            "-Atext=hello world",
            "-Acolour=#fff",
            "-Asum=1 - 2",
            "-Ajson={\"a\": 1}",
            "-Adir=C:\\temp\\new",
            "-Adir=C:\\Program Files\\tool",
            "--release",
            "11",
            "-g",
            "-Atext=two words",
            "javac:-Xmaxerrs",
            "javac:5",
            "ecj:-log",
            "ecj:C:\\My Logs\\ecj.txt");
  }

  @Test
  void otherLinesAreReadAsInAnArgumentFile() {
    assertThat(read("-Werror  # why")).containsExactly("-Werror");
    assertThat(read("--release 11 # why")).containsExactly("--release", "11");
    assertThat(read("-g --release 11")).containsExactly("-g", "--release", "11");
    assertThat(read("-source 8 -target 8")).containsExactly("-source", "8", "-target", "8");
    assertThat(read("'-Aa=1 # 2' -Ab=x # why")).containsExactly("-Aa=1 # 2", "-Ab=x");
    assertThat(read("ecj:-warn:none -g # why")).containsExactly("ecj:-warn:none", "ecj:-g");
  }

  @Test
  void aRefusalSaysHowToWriteEachMeaning() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("-g\njavac:-Amode=fast -Ab=x"))
        .withMessage(
            """
            The line options.txt:2 can be read in two ways:
              javac:-Amode=fast -Ab=x
            For what it means in an argument file of javac, write:
              javac:"-Amode=fast" "-Ab=x"
            For a value that is the whole rest of the line, write:
              javac:"-Amode=fast -Ab=x"\
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Amode=fast  # why",
        "-Amode=fast -Ab=x",
        "-Amode=fast -Werorr",
        "-Atext=two words # why",
        "-Atext=\"two words\"",
        "-Atext=it's",
        "-Adir=\"C:\\temp\\new\""
      })
  void bothRemediesForAnAmbiguousLineWork(String line) {
    Throwable refusal = catchThrowable(() -> read(line));
    assertThat(refusal).hasMessageContaining("can be read in two ways");
    List<String> advice = refusal.getMessage().lines().toList();
    assertThat(read(advice.get(3))).isEqualTo(ArgumentLine.of(line).arguments());
    assertThat(read(advice.get(5))).containsExactly(line);
  }

  @Test
  void javacReadsTheSame(@TempDir Path folder) throws IOException {
    String text =
        """
        "-Aa=two words" -Ab=C:\\new  # why
        '-Ac=say "hi"'\t"-Ad=it's"
        "-Ae=\\t\\n\\r\\f\\\\\\"\\x"#1
        "-Af=one \\

            line"
        "-Ag=never closed
        """;
    Path file = Files.writeString(folder.resolve("options.txt"), text);
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "@" + file,
                "-proc:only",
                "-nowarn",
                "-processor",
                OptionReader.class.getName(),
                "java.lang.Object");

    assertThat(status).isZero();
    assertThat(read(text)).containsExactlyInAnyOrderElementsOf(OptionReader.options);
  }

  /** Keeps the options that javac gave it. */
  @SupportedAnnotationTypes("*")
  public static final class OptionReader extends Tagger {
    private static volatile List<String> options = List.of();

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      options = processingEnv.getOptions().entrySet().stream().map(entry -> "-A" + entry).toList();
      return false;
    }
  }

  private static List<String> read(String text) {
    return OptionsFile.read("options.txt", text);
  }
}
