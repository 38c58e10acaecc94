package dev.ringside.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;

/** Says which step is running, and repeats that while a step takes long. */
final class Progress implements AutoCloseable {
  private static final long MILLIS_OF_SILENCE = 5_000;

  private final PrintWriter err;
  private final long start = System.nanoTime();
  private Timer reminder = new Timer(true);

  Progress(PrintWriter err) {
    this.err = err;
  }

  void begin(String step) {
    reminder.cancel();
    say(step);
    reminder = new Timer(true);
    reminder.schedule(
        new TimerTask() {
          @Override
          public void run() {
            say(step + " (still running)");
          }
        },
        MILLIS_OF_SILENCE,
        MILLIS_OF_SILENCE);
  }

  @Override
  public void close() {
    reminder.cancel();
  }

  private void say(String text) {
    err.println("[" + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s] " + text);
  }
}
