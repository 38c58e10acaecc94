package dev.ringside.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.TestCompiler;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.OtherJvm;
import dev.ringside.testing.Workers;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** How workers are kept, shared and ended. */
@Timeout(120)
@Tag("slow")
final class LifeTest {
  private final TestCompiler worker = Compilers.JAVAC.inAWorker();

  @TempDir Path folder;

  @Test
  void aWorkerIsKeptWarm() {
    assertThat(pid()).isEqualTo(pid()).isNotEqualTo(ProcessHandle.current().pid());
  }

  @Test
  void anInterruptEndsItAndOtherTestsGoOnMeanwhile() throws Exception {
    Path note = folder.resolve("note");
    FutureTask<Boolean> task =
        new FutureTask<>(() -> {
          assertThatThrownBy(() -> Hanging.compile(note)).isInstanceOf(CancellationException.class);
          return Thread.interrupted();
        });
    Thread thread = new Thread(task);
    thread.start();
    Hanging.Traces traces = Hanging.Traces.awaitIn(note);
    assertThat(pid()).isNotEqualTo(traces.processes().get(0).pid());
    thread.interrupt();
    assertThat(task.get()).as("still interrupted").isTrue();
    awaitEnd(traces);
  }

  @Test
  void theParentsDeathEndsIt() throws Exception {
    Path note = folder.resolve("note");
    Process parent = Hanging.start(note.toString());
    Hanging.Traces traces = Hanging.Traces.awaitIn(note);
    assertThat(traces.areGone()).isFalse();
    parent.destroyForcibly();
    awaitEnd(traces);
  }

  @Test
  void whatIsPrintedArrivesAndBreaksNothing() {
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      String answer =
          Saying.answer(
              worker,
              env -> {
                System.out.print("é".repeat(100_000));
                new FileOutputStream(FileDescriptor.out).write(new byte[] {4, 0, 0, 0, 1, '\n'});
                String java = Workers.THIS_JDK.resolve("bin/java").toString();
                return new ProcessBuilder(java, "--version").inheritIO().start().waitFor()
                    + " "
                    + System.in.read();
              });
      assertThat(answer).isEqualTo("0 -1");
    } finally {
      System.setOut(out);
    }
    assertThat(printed.toString(UTF_8)).isEqualTo("é".repeat(100_000));
  }

  @Test
  void propertiesFollowTheTests() {
    Saying.Question property = env -> System.getProperty("life.test");
    System.setProperty("life.test", "a \"b\"\né");
    try {
      assertThat(Saying.answer(worker, property)).contains("a \"b\"", "é");
    } finally {
      System.clearProperty("life.test");
    }
    assertThat(Saying.answer(worker, property)).isEqualTo("null");
  }

  @Test
  void whatAProcessorChangesDoesNotReachTheNextCompilation() {
    Saying.Question survey =
        env ->
            List.of(
                Locale.getDefault(),
                TimeZone.getDefault().getRawOffset(),
                System.getProperty("life.left", "unset"),
                System.out.checkError());
    String before = Saying.answer(worker, survey);
    String changed =
        Saying.answer(
            worker,
            env -> {
              Locale.setDefault(Locale.KOREA);
              TimeZone.setDefault(new SimpleTimeZone(1, "odd"));
              System.setProperty("life.left", "set");
              System.out.close();
              System.out.print("lost");
              return survey.ask(env);
            });
    assertThat(changed).isEqualTo("[ko_KR, 1, set, true]");
    assertThat(Saying.answer(worker, survey)).isEqualTo(before);
  }

  @Test
  void whenTheTestsEndWellItsShutdownHooksRunToTheirEnd() throws Exception {
    Path written = folder.resolve("written");
    assertThat(
            OtherJvm.run(
                folder,
                "java",
                "-cp",
                System.getProperty("java.class.path"),
                SlowHook.class.getName(),
                written.toString()))
        .isEqualTo("added");
    assertThat(written).hasContent("whole");
  }

  /** Its worker takes as long to end as one with a coverage agent does on a busy machine. */
  static final class SlowHook {
    private SlowHook() {}

    public static void main(String[] arguments) {
      System.out.print(Saying.answer(Compilers.JAVAC.inAWorker(), env -> add(arguments[0])));
    }

    private static String add(String file) {
      FutureTask<Path> write =
          new FutureTask<>(() -> {
            Thread.sleep(2_000);
            return Files.writeString(Path.of(file), "whole");
          });
      Runtime.getRuntime().addShutdownHook(new Thread(write));
      return "added";
    }
  }

  @Test
  void itOpensNoPort() throws IOException {
    Path process = Path.of("/proc", Long.toString(pid()));
    assumeTrue(Files.exists(process.resolve("net/unix")));
    List<String> sockets = new ArrayList<>();
    try (DirectoryStream<Path> open = Files.newDirectoryStream(process.resolve("fd"))) {
      for (Path descriptor : open) {
        String target = targetOf(descriptor);
        if (target.startsWith("socket:")) {
          sockets.add(" " + target.replaceAll("\\D", ""));
        }
      }
    }
    assertThat(Files.readString(process.resolve("net/unix"))).contains(sockets);
  }

  private static String targetOf(Path descriptor) throws IOException {
    try {
      return Files.readSymbolicLink(descriptor).toString();
    } catch (NoSuchFileException closedMeanwhile) {
      return "";
    }
  }

  private long pid() {
    return Long.parseLong(Saying.answer(worker, env -> ProcessHandle.current().pid()));
  }

  private static void awaitEnd(Hanging.Traces traces) throws InterruptedException {
    for (int i = 0; i < 1_000 && !traces.areGone(); i++) {
      Thread.sleep(20);
    }
    assertThat(traces.areGone()).as(traces.toString()).isTrue();
  }
}
