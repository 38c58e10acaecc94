package dev.ringside.compiletesting;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Drops what one thread prints, since a test may be capturing the standard streams. */
final class Muted extends OutputStream {
  private final Thread muted = Thread.currentThread();
  private final PrintStream target;

  private Muted(PrintStream target) {
    this.target = target;
  }

  static void run(Runnable work) {
    mute(() -> System.out, System::setOut, () -> mute(() -> System.err, System::setErr, work));
  }

  @SuppressWarnings("ReferenceEquality")
  private static void mute(
      Supplier<PrintStream> getter, Consumer<PrintStream> setter, Runnable work) {
    PrintStream before = getter.get();
    PrintStream filter = new PrintStream(new Muted(before), true, Charset.defaultCharset());
    setter.accept(filter);
    try {
      work.run();
    } finally {
      if (getter.get() == filter) { // Or a test has set a stream of its own meanwhile.
        setter.accept(before);
      }
    }
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (!Thread.currentThread().equals(muted)) {
      target.write(bytes, offset, length);
    }
  }

  @Override
  public void flush() {
    target.flush();
  }
}
