package dev.ringside.internal.engine.worker;

import static com.google.common.util.concurrent.Uninterruptibles.putUninterruptibly;
import static com.google.common.util.concurrent.Uninterruptibles.takeUninterruptibly;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A worker's JVM. It runs jobs until it is asked to retire, or until its channel closes, as at an
 * interrupt or the parent's death.
 */
public final class WorkerMain {
  private static volatile boolean running;

  private final Locale locale;
  private final Locale formats;
  private final Path folder;
  private final Path socket;
  private final BlockingQueue<Channel.Frame> incoming = new LinkedBlockingQueue<>();
  private final BlockingQueue<Channel.Frame> outgoing = new ArrayBlockingQueue<>(64);

  private WorkerMain(String[] arguments) {
    locale = Locale.forLanguageTag(arguments[0]);
    formats = Locale.forLanguageTag(arguments[1]);
    folder = Path.of(arguments[2]);
    socket = Path.of(arguments[3]);
  }

  public static boolean isRunning() {
    return running;
  }

  /** Takes the default locale, that for formats, its folder and the socket. */
  public static void main(String[] arguments) {
    running = true;
    WorkerMain worker = new WorkerMain(arguments);
    Runtime.getRuntime().addShutdownHook(new Thread(worker::clearAway));
    try {
      worker.serve();
    } catch (IOException parentHasGone) {
      worker.die();
    }
  }

  private void serve() throws IOException {
    byte[] secret = System.in.readAllBytes();
    Channel channel = new Channel(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
    channel.sendExactly(secret);
    // Processors' threads never touch the channel, since their interrupts would close it.
    startDaemon("ringside-receiver", () -> receive(channel.receive()));
    startDaemon("ringside-sender", () -> channel.send(takeUninterruptibly(outgoing)));
    Surroundings surroundings = Surroundings.ofThisJvm();
    while (true) {
      Channel.Frame frame = takeUninterruptibly(incoming);
      if (frame.kind() == Channel.Kind.SURROUNDINGS) {
        surroundings = (Surroundings) Wire.read(frame.bytes());
      } else {
        reset(surroundings);
        putUninterruptibly(outgoing, new Channel.Frame(Channel.Kind.ANSWER, answer(frame.bytes())));
      }
    }
  }

  @SuppressWarnings("SystemExitOutsideMain")
  private void receive(Channel.Frame frame) {
    if (frame.kind() == Channel.Kind.RETIRE) {
      // This thread listens on, in case a shutdown hook hangs and the parent gives up.
      new Thread(() -> System.exit(0)).start();
    } else {
      incoming.add(frame);
    }
  }

  /** A test can restore what its processor changes in the tests' JVM, but not in this one. */
  private void reset(Surroundings surroundings) {
    surroundings.adopt();
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, formats);
    System.setOut(printingAs(Channel.Kind.OUT));
    System.setErr(printingAs(Channel.Kind.ERR));
  }

  private byte[] answer(byte[] job) {
    try {
      return Wire.write(((Job) Wire.read(job)).run(folder));
    } catch (Throwable thrown) {
      return Wire.write(thrown);
    } finally {
      Thread.interrupted(); // A processor's interrupt must not reach the next job.
    }
  }

  private PrintStream printingAs(Channel.Kind kind) {
    OutputStream frames =
        new OutputStream() {
          @Override
          public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            byte[] copy = Arrays.copyOfRange(bytes, offset, offset + length);
            putUninterruptibly(outgoing, new Channel.Frame(kind, copy));
          }
        };
    return new PrintStream(frames, false, UTF_8);
  }

  private interface Step {
    void run() throws IOException;
  }

  /** Repeats a step until the channel closes, and then ends this JVM. */
  private void startDaemon(String name, Step step) {
    Thread thread =
        new Thread(
            () -> {
              try {
                while (true) {
                  step.run();
                }
              } catch (IOException ignored) {
                // The parent has given up, or has gone.
              } finally {
                die();
              }
            },
            name);
    thread.setDaemon(true);
    thread.start();
  }

  /** Runs no shutdown hook, since a coverage agent could be killed halfway through its file. */
  private void die() {
    try {
      clearAway();
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void clearAway() {
    Remains.killWithDescendants(ProcessHandle.current());
    Remains.deleteFolder(folder);
    Remains.close(() -> Files.deleteIfExists(socket));
  }
}
