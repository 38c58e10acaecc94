package dev.ringside.worker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/** A program whose processor, in a worker, starts a child and then loops for ever. */
final class Hanging {
  private Hanging() {}

  /** What such a worker has. */
  record Traces(List<ProcessHandle> processes, Path folder) {
    static Traces awaitIn(Path note) throws IOException, InterruptedException {
      while (!Files.exists(note)) {
        Thread.sleep(20);
      }
      List<String> lines = Files.readAllLines(note);
      return new Traces(
          lines.stream()
              .skip(1)
              .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
              .toList(),
          Path.of(lines.get(0)));
    }

    /** A dead process that nobody has waited for yet still counts as alive, but has no command. */
    boolean areGone() {
      return !Files.exists(folder)
          && processes.stream().allMatch(one -> !one.isAlive() || one.info().command().isEmpty());
    }
  }

  /** With a path it compiles. Without one it is the child, and only waits. */
  public static void main(String[] arguments) throws InterruptedException {
    if (arguments.length == 0) {
      Thread.sleep(120_000);
    } else {
      compile(Path.of(arguments[0]));
    }
  }

  static Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Workers.THIS_JDK.resolve("bin/java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Hanging.class.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).start();
  }

  @CanIgnoreReturnValue
  static String compile(Path note) {
    return Saying.answer(Compilers.JAVAC.inAWorker(), env -> hang(env, note));
  }

  private static Object hang(ProcessingEnvironment env, Path note) throws IOException {
    Path folder =
        Path.of(env.getFiler().createResource(StandardLocation.CLASS_OUTPUT, "", "a").toUri());
    while (!folder.getFileName().toString().startsWith("ringside-worker-")) {
      folder = folder.getParent();
    }
    Path draft = note.resolveSibling("draft");
    Files.writeString(draft, folder + "\n" + ProcessHandle.current().pid() + "\n" + start().pid());
    Files.move(draft, note);
    while (true) {
      LockSupport.park();
    }
  }
}
