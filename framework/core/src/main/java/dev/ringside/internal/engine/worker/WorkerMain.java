package dev.ringside.internal.engine.worker;

import static com.google.common.util.concurrent.Uninterruptibles.putUninterruptibly;
import static com.google.common.util.concurrent.Uninterruptibles.takeUninterruptibly;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A worker's JVM. It runs jobs until its channel closes, which the parent's death does too. */
final class WorkerMain {
  private static final long MOST_MILLIS_TO_END = 1_200;
  private static volatile boolean running;

  private final Channel channel;
  private final Path folder;
  private final BlockingQueue<Channel.Frame> incoming = new LinkedBlockingQueue<>();
  private final BlockingQueue<Channel.Frame> outgoing = new ArrayBlockingQueue<>(64);
  private final SharedProperties properties = new SharedProperties();

  private WorkerMain(Channel channel, Path folder) {
    this.channel = channel;
    this.folder = folder;
  }

  static boolean isRunning() {
    return running;
  }

  /** Takes the default locale, that for formats, the time zone, its folder and the socket. */
  public static void main(String[] arguments) {
    running = true;
    Locale.setDefault(Locale.forLanguageTag(arguments[0]));
    Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag(arguments[1]));
    TimeZone.setDefault(TimeZone.getTimeZone(arguments[2]));
    Path folder = Path.of(arguments[3]);
    Path socket = Path.of(arguments[4]);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> clearAway(folder, socket)));
    try {
      byte[] secret = System.in.readAllBytes();
      Channel channel = new Channel(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
      channel.sendExactly(secret);
      new WorkerMain(channel, folder).serve();
    } catch (IOException parentHasGone) {
      end();
    }
  }

  private void serve() {
    // Processors' threads never touch the channel, since their interrupts would close it.
    startDaemon("ringside-receiver", () -> incoming.add(channel.receive()));
    startDaemon("ringside-sender", () -> channel.send(takeUninterruptibly(outgoing)));
    System.setOut(printingAs(Channel.Kind.OUT));
    System.setErr(printingAs(Channel.Kind.ERR));
    while (true) {
      Channel.Frame frame = takeUninterruptibly(incoming);
      if (frame.kind() == Channel.Kind.PROPERTIES) {
        properties.adopt((Map<?, ?>) Wire.read(frame.bytes()));
      } else {
        putUninterruptibly(outgoing, new Channel.Frame(Channel.Kind.ANSWER, answer(frame.bytes())));
      }
    }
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
  private static void startDaemon(String name, Step step) {
    Thread thread =
        new Thread(
            () -> {
              try {
                while (true) {
                  step.run();
                }
              } catch (IOException ignored) {
                // That is how the parent asks for the end.
              } finally {
                end();
              }
            },
            name);
    thread.setDaemon(true);
    thread.start();
  }

  /** Runs the shutdown hooks, as for a coverage agent, but waits for none that hangs. */
  @SuppressWarnings("SystemExitOutsideMain")
  private static void end() {
    try {
      new Thread(() -> System.exit(0)).start();
      Uninterruptibles.sleepUninterruptibly(MOST_MILLIS_TO_END, TimeUnit.MILLISECONDS);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static void clearAway(Path folder, Path socket) {
    Remains.killWithDescendants(ProcessHandle.current());
    Remains.deleteFolder(folder);
    Remains.close(() -> Files.deleteIfExists(socket));
  }
}
