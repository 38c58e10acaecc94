package dev.ringside.audit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.p;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.source.Source;
import dev.ringside.testing.OtherJvm;
import dev.ringside.testing.Scripted;
import dev.ringside.truth.AuditSubject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Isolated("sets system properties")
final class AcceptedFindingsTest {
  private static final Source X = Source.of("class X {}");
  private static final String LEAK = "HYGIENE P: never closes a file -> a.txt";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("new folder/accepted.txt");
  }

  @AfterEach
  void restore() {
    System.clearProperty("ringside.accept");
    System.clearProperty("ringside.update");
  }

  @Test
  void onlyItsOwnFlagWritesTheFile() {
    AuditReport report = leaking("a.txt").run();
    System.setProperty("ringside.update", "true");
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .hasMessageContainingAll(
            "only what is accepted in " + file + " under [point]", "-Dringside.accept=true");
    assertThat(file).doesNotExist();

    System.setProperty("ringside.accept", "true");
    AuditSubject.assertThat(report).hasNoFindings();
    System.clearProperty("ringside.accept");
    assertThat(file).content().startsWith("# The findings").endsWith("\n\n[point]\n" + LEAK + "\n");
    assertThat(leaking("a.txt").run()).hasNoFindings();
    assertThat(leaking("a.txt").run().accepted()).hasSize(1);
  }

  @Test
  void anAcceptedFindingThatIsGoneFailsUntilItIsRemoved() {
    leaking("a.txt").run().accept();
    AuditReport mended = leaking().run();
    assertThatThrownBy(() -> AuditSubject.assertThat(mended).hasNoFindings())
        .hasMessageContaining("Gone: " + LEAK);
    assertThat(mended.accept()).hasNoFindings();
    assertThat(file).content().doesNotContain("point", "HYGIENE");
  }

  @Test
  void theSameRuleBrokenForAnotherFileIsNew() {
    leaking("a.txt").run().accept();
    assertThat(leaking("a.txt", "b.txt").run().findings()).hasSize(1);
    leaking("a", "b", "c", "d", "e").run().accept();
    assertThat(leaking("a", "b", "c", "d", "f").run().findings()).hasSize(1);
    assertThat(leaking("a.txt").accepting(file, "another").run().findings()).hasSize(1);
  }

  @Test
  void anotherFaultUnderTheSameVariationIsNew() {
    whenWrapped(t -> t.resource("a.txt", "x\nb\nc")).run().accept();
    assertThat(file).content().contains("-> a.txt differs in 1 place");
    assertThat(whenWrapped(t -> t.resource("a.txt", "x\nb\nc")).run()).hasNoFindings();
    assertThat(whenWrapped(t -> t.resource("a.txt", "x\nb\nx")).run().findings()).hasSize(1);
    assertThat(whenWrapped(t -> {}).run().findings()).hasSize(1);

    whenWrapped(t -> List.of().iterator().next()).run().accept();
    assertThat(file).content().contains("-> throws NoSuchElementException");
    assertThat(whenWrapped(t -> t.source("G", "class G { Missing m; }")).run().accept().accepted())
        .singleElement()
        .extracting(Finding::acceptedAs)
        .asString()
        .endsWith("-> G.java appears; a.txt is missing; the build fails in G.java");
  }

  @Test
  void outputThatVariesByChanceStaysAccepted() {
    Audit audit =
        audit(() -> p().first(t -> t.resource("a.txt", UUID.randomUUID().toString())))
            .only(Check.RERUN);
    audit.run().accept();
    assertThat(audit.run()).hasNoFindings();
  }

  @Test
  void theLinesOfAWaivedCheckAreKeptAndNotMissed() throws IOException {
    leaking("a.txt").run().accept();
    String before = Files.readString(file);
    AuditReport report = audit(Scripted::p).only(Check.STARVATION).run();
    assertThat(report).hasNoFindings();
    report.accept();
    audit(() -> p("A")).run().accept(); // This processor is not even called.
    assertThat(file).hasContent(before);
  }

  @Test
  void aCheckThatCouldNotRunCannotBeAccepted() {
    System.setProperty("ringside.accept", "true");
    AuditReport report =
        audit(() -> p().first(t -> t.resource("a", file.toString())))
            .only(Check.PLATFORM, Check.RERUN)
            .run();
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .hasMessageContaining("PLATFORM could not run");
  }

  @Test
  void whatPeopleHaveWrittenIsReadAndKept() throws IOException {
    String others = "\r\n# Ours\r\n[zebra]\r\nRERUN Q: varies\r\n";
    write("\uFEFF[point]  # why\r\n\t" + LEAK + "  # see #12\r\nHYGIENE P: old\r\n" + others);
    AuditReport report = leaking("a.txt").run();
    assertThat(report.findings()).isEmpty();
    assertThat(report.gone()).containsExactly("HYGIENE P: old");
    report.accept();
    leaking("a.txt").accepting(file, "issue #3").run().accept();
    assertThat(Files.readString(file))
        .isEqualTo(
            "\uFEFF[issue \\#3]\r\n"
                + LEAK
                + "\r\n\r\n[point]  # why\r\n\t"
                + LEAK
                + "  # see #12\r\n"
                + others);
    assertThat(leaking("a.txt").accepting(file, "issue #3").run()).hasNoFindings();
  }

  @Test
  void aLineCanBeForSomeJdks() throws IOException {
    int later = Runtime.version().feature() + 1;
    write("[point]\nJDK 17+ " + LEAK + "\nJDK " + later + " HYGIENE P: elsewhere\n");
    assertThat(leaking("a.txt").run()).hasNoFindings();
    write("[point]\nJDK " + later + "+ " + LEAK + "\n");
    assertThat(leaking("a.txt").run().findings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "[point]|<<<<<<< HEAD, 'accepted.txt:2 is no [name], no finding'",
    "[point]|HYGEINE P: leaks, Did you mean HYGIENE",
    "HYGIENE P: leaks, accepted.txt:1 has no [name]"
  })
  void aLineThatMeansNothingIsRefused(String lines, String message) throws IOException {
    write(lines.replace('|', '\n'));
    assertThatThrownBy(leaking()::run).hasMessageContaining(message);
  }

  @Test
  void aFileInAnotherEncodingIsRefused() throws IOException {
    write("");
    Files.writeString(file, "[point]", UTF_16);
    assertThatThrownBy(leaking()::run).hasMessageContainingAll("accepted.txt", "UTF-8");
  }

  @Test
  void threadsAndJvmsThatShareAFileLoseNothing() throws Exception {
    String classPath = OtherJvm.ringsideWith("test-classes");
    FutureTask<String> fork =
        new FutureTask<>(() ->
            OtherJvm.run(
                folder, "java", "-cp", classPath, Fork.class.getName(), file.toString(), "fork"));
    new Thread(fork).start();
    while (!Files.exists(file) && !fork.isDone()) {
      Thread.sleep(1);
    }
    Fork.main(new String[] {file.toString(), "own"});
    assertThat(fork.get()).doesNotContain("Exception");
    assertThat(List.copyOf(new AcceptedFile(file, List.of("RERUN")).audits()))
        .hasSize(100)
        .isSorted();
  }

  static final class Fork {
    private Fork() {}

    public static void main(String[] arguments) {
      AcceptedFile shared = new AcceptedFile(Path.of(arguments[0]), List.of("RERUN"));
      IntStream.range(0, 50)
          .parallel()
          .forEach(i -> shared.update(i + arguments[1], 17, List.of("RERUN P: varies"), List.of()));
    }
  }

  private void write(String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private Audit leaking(String... names) {
    Scripted.Script leak =
        turn -> {
          for (String name : names) {
            turn.filer().createResource(StandardLocation.CLASS_OUTPUT, "", name).openWriter();
          }
        };
    return audit(() -> p().first(leak)).only(Check.HYGIENE);
  }

  private Audit whenWrapped(Scripted.Script otherwise) {
    Scripted.Script script =
        turn -> {
          if (turn.env().getClass().getName().startsWith("com.sun.")) {
            turn.resource("a.txt", "a\nb\nc");
          } else {
            otherwise.run(turn);
          }
        };
    return audit(() -> p().first(script)).only(Check.WRAPPED_ENVIRONMENT);
  }

  private Audit audit(ProcessorSupplier processor) {
    return Audit.of(TestCompiler.javac().withProcessors(processor), X).accepting(file, "point");
  }
}
