package dev.ringside;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** javac's file manager reports a wrong encoding, and the compilation must fail by it. */
final class WrongEncodingTest {
  private static final Source A = Source.of("@Deprecated class A { G g; }");

  public static final class Latin1 extends Scripted {
    public Latin1() {
      first(turn -> {
        try (OutputStream out = turn.filer().createSourceFile("G").openOutputStream()) {
          out.write("\n/** Größe */ class G {}".getBytes(ISO_8859_1));
        }
      });
    }
  }

  @Test
  void aSourceInAnotherEncodingFailsAsOnTheCommandLine(@TempDir Path folder) throws IOException {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    Path input = Files.write(folder.resolve("A.java"), A.bytes());
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                out,
                out,
                "-encoding",
                "UTF-8",
                "-XprintRounds",
                "-processor",
                Latin1.class.getName(),
                "-d",
                folder.toString(),
                input.toString());
    assertThat(status).as(printed.toString()).isEqualTo(1);
    assertThat(folder).isDirectoryNotContaining("glob:**.class");

    Compilation result = TestCompiler.javac().withProcessors(Latin1::new).compile(A);
    assertThat(result.succeeded()).isFalse();
    assertThat(result.classFiles()).isEmpty();
    assertThat(result.messages())
        .map(Message::toString)
        .hasSize(2)
        .allMatch(error -> error.startsWith("G.java:2: error: unmappable character"))
        .allSatisfy(error -> assertThat(printed.toString()).contains(error));
    assertThat(result.rounds()).map(Round::errorRaised).containsExactly(false, true);
    assertThat(printed.toString()).contains("Round 2:").doesNotContain("Round 3:");
  }

  @Test
  void ecjFailsEvenIfItProceedsOnErrors() {
    assertThat(TestCompiler.ecj().withOptions("-proceedOnError").compile(A).succeeded()).isFalse();
  }
}
