package dev.ringside.internal.engine.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.Reader;
import java.util.concurrent.TimeUnit;

/** Passes on what reaches a worker's real standard streams, as from a child process or the JVM. */
final class ProcessOutput {
  private static final int KEPT_CHARACTERS = 2_000;

  private volatile String tail = "";
  private final Thread pump;

  private ProcessOutput(Process process) {
    pump = new Thread(() -> copy(process), "ringside-worker-output");
    pump.setDaemon(true);
  }

  static ProcessOutput of(Process process) {
    ProcessOutput output = new ProcessOutput(process);
    output.pump.start();
    return output;
  }

  /** The last that an ended worker printed. */
  String tail() {
    Uninterruptibles.joinUninterruptibly(pump, 200, TimeUnit.MILLISECONDS);
    return tail;
  }

  private void copy(Process process) {
    char[] buffer = new char[KEPT_CHARACTERS];
    try (Reader printed = process.inputReader()) {
      for (int count = printed.read(buffer); count >= 0; count = printed.read(buffer)) {
        String text = new String(buffer, 0, count);
        System.err.print(text);
        String both = tail + text;
        tail = both.substring(Math.max(0, both.length() - KEPT_CHARACTERS));
      }
    } catch (IOException ignored) {
      // The worker was killed.
    }
  }
}
