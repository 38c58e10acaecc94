package dev.ringside.internal.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.engine.Interrupts;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A worker's JVM, as the JVM that started it sees it. */
final class WorkerProcess {
  private static final long MILLIS_TO_DIE = 1_500;

  /** A coverage agent writes its data in this time, and a kill would leave its file unreadable. */
  private static final long MILLIS_TO_RETIRE = 20_000;

  private static final Set<WorkerProcess> ALIVE = ConcurrentHashMap.newKeySet();
  private static final AtomicBoolean ENDS_WITH_THIS_JVM = new AtomicBoolean();

  /** The worker's JVM ended while it had a job. */
  static final class Ended extends Exception {
    private static final long serialVersionUID = 1L;

    private Ended(String message) {
      super(message);
    }
  }

  private final Launch launch;
  private final Path folder;
  private final Process process;
  private final ProcessOutput output;
  private volatile @Nullable Channel channel;
  private @Nullable Surroundings sent;
  private boolean isRetiring;

  private WorkerProcess(Launch launch, Path folder, Process process) {
    this.launch = launch;
    this.folder = folder;
    this.process = process;
    this.output = ProcessOutput.of(process);
  }

  /**
   * The channel is a socket file rather than a port, and rather than the standard streams, which a
   * processor and its child processes can write to.
   */
  static WorkerProcess start(Launch launch) {
    if (!ENDS_WITH_THIS_JVM.getAndSet(true)) {
      Runtime.getRuntime().addShutdownHook(new Thread(WorkerProcess::retireAll, "ringside-end"));
    }
    try (Closer closer = Closer.create()) {
      ServerSocketChannel server =
          closer.register(ServerSocketChannel.open(StandardProtocolFamily.UNIX)).bind(null);
      Path socket = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
      closer.register(() -> Files.deleteIfExists(socket));
      Path folder = Files.createTempDirectory("ringside-worker-");
      try {
        WorkerProcess worker = new WorkerProcess(launch, folder, launch.start(folder, socket));
        ALIVE.add(worker);
        worker.connect(server);
        return worker;
      } catch (IOException | RuntimeException e) {
        Remains.deleteFolder(folder);
        throw e;
      }
    } catch (IOException e) {
      Interrupts.requireNone(e);
      throw new UncheckedIOException("Cannot start a JVM from " + launch.jdk(), e);
    }
  }

  Launch launch() {
    return launch;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Passes on what the worker prints until it answers. After any failure the worker is gone. */
  Object ask(byte[] job) throws Ended {
    Channel open = Objects.requireNonNull(channel);
    boolean answered = false;
    try {
      Surroundings surroundings = Surroundings.ofThisJvm().in(launch.zone());
      if (!surroundings.equals(sent)) {
        open.send(new Channel.Frame(Channel.Kind.SURROUNDINGS, Wire.write(surroundings)));
        sent = surroundings;
      }
      open.send(new Channel.Frame(Channel.Kind.JOB, job));
      Channel.Frame frame = open.receive();
      for (; frame.kind() != Channel.Kind.ANSWER; frame = open.receive()) {
        PrintStream stream = frame.kind() == Channel.Kind.OUT ? System.out : System.err;
        stream.print(new String(frame.bytes(), UTF_8));
      }
      Object answer = Wire.read(frame.bytes());
      answered = true;
      return answer;
    } catch (IOException e) {
      Interrupts.requireNone(e);
      throw new Ended("The JVM that ran the processors " + describeEnd());
    } finally {
      if (!answered) {
        kill();
      }
    }
  }

  /** Lets a worker end by itself, with its shutdown hooks. */
  void retire() {
    awaitEnd(askToRetire() ? MILLIS_TO_RETIRE : 0);
    kill();
  }

  private static void retireAll() {
    List<WorkerProcess> all = List.copyOf(ALIVE);
    all.forEach(WorkerProcess::askToRetire);
    all.forEach(WorkerProcess::retire);
  }

  /** Returns whether it has been asked, now or before. */
  @CanIgnoreReturnValue
  private synchronized boolean askToRetire() {
    Channel open = channel;
    if (open != null && !isRetiring) {
      try {
        open.send(new Channel.Frame(Channel.Kind.RETIRE, new byte[0]));
        isRetiring = true;
      } catch (IOException ignored) {
        // It has ended already.
      }
    }
    return isRetiring;
  }

  /** Only the worker knows the secret, so no other program that finds the socket is listened to. */
  private void connect(ServerSocketChannel server) {
    byte[] secret = UUID.randomUUID().toString().getBytes(UTF_8);
    try {
      CompletableFuture<?> unused = process.onExit().thenRun(() -> Remains.close(server));
      try (OutputStream input = process.getOutputStream()) {
        input.write(secret);
      }
      Channel accepted = new Channel(server.accept());
      channel = accepted;
      if (!Arrays.equals(accepted.receiveExactly(secret.length), secret)) {
        throw new IOException("Another program has taken the worker's socket.");
      }
    } catch (IOException e) {
      try {
        Interrupts.requireNone(e);
        throw new IllegalStateException(
            "Cannot start a JVM from " + launch.jdk() + ". It " + describeEnd(), e);
      } finally {
        kill();
      }
    }
  }

  private String describeEnd() {
    String how = awaitEnd(MILLIS_TO_DIE) ? "ended with status " + process.exitValue() : "hung up";
    String printed = output.tail().strip();
    return how
        + (printed.isEmpty()
            ? ", as when a processor calls System.exit."
            : ". It printed:\n" + printed.indent(2).stripTrailing());
  }

  private void kill() {
    Remains.killWithDescendants(process.toHandle());
    closeChannel();
    awaitEnd(MILLIS_TO_DIE);
    Remains.deleteFolder(folder);
    ALIVE.remove(this);
  }

  private void closeChannel() {
    Channel open = channel;
    if (open != null) {
      Remains.close(open);
    }
  }

  /** An interrupt is why many workers end, and must not cut the cleaning short. */
  @CanIgnoreReturnValue
  private boolean awaitEnd(long millis) {
    try {
      Uninterruptibles.getUninterruptibly(process.onExit(), millis, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException stillRunning) {
      return false;
    }
  }
}
