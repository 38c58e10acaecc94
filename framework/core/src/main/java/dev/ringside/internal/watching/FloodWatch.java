package dev.ringside.internal.watching;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.request.Limits;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stops a call that reports for ever to the compiler's own Messager. That Messager queues all it
 * gets and calls nothing of Ringside's, so such a loop can be seen and ended only from outside.
 */
final class FloodWatch implements AutoCloseable {
  /** Later JDKs have no way to end a thread's work against its will. There the heap ends it. */
  private static final boolean CAN_STOP_A_THREAD = Runtime.version().feature() < 20;

  private static final int FIRST_LOOK_MILLIS = 100;
  private static final int NEXT_LOOK_MILLIS = 10;
  private static final int FEWEST_SIGHTINGS = 5;

  /** More than either compiler allocates for one message. */
  private static final int BYTES_PER_MESSAGE = 1024;

  private static final int RESERVE_BYTES = 32 << 20;

  private static final Pattern COMPILER =
      Pattern.compile("(com\\.sun\\.tools\\.javac|org\\.eclipse\\.jdt)\\..*");

  private static final ScheduledThreadPoolExecutor WATCHER =
      new ScheduledThreadPoolExecutor(
          1, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ringside-watch").build());

  /** The calls that are running. Nearly all end before anyone looks, and so cost no task. */
  private static final Set<FloodWatch> OPEN = ConcurrentHashMap.newKeySet();

  private static final AtomicBoolean IS_PATROLLING = new AtomicBoolean();

  /** A moment at which the thread was inside the Messager. */
  private record Sighting(long cpuNanos, long heapBytes) {}

  private final Thread thread = Thread.currentThread();
  private final Timeline timeline;
  private final Limits limits;
  private final long startNanos = System.nanoTime();
  private boolean isOver;
  private boolean stoppedAtTheLimit;
  private @Nullable Sighting previous;
  private int sightings;
  private long heapGrowth;

  /** Given up when the call ends, so that a full heap leaves room to report the limit. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve;

  /** Watches the current thread until it is closed. */
  FloodWatch(Timeline timeline, Limits limits) {
    this.timeline = timeline;
    this.limits = limits;
    OPEN.add(this);
    patrolAfter(FIRST_LOOK_MILLIS);
  }

  @Override
  public synchronized void close() {
    reserve = null;
    isOver = true;
    OPEN.remove(this);
    if (stoppedAtTheLimit) {
      Thread.interrupted(); // Stopping a thread interrupts it too.
    }
  }

  private static void patrolAfter(int millis) {
    if (IS_PATROLLING.compareAndSet(false, true)) {
      Future<?> unused = WATCHER.schedule(FloodWatch::patrol, millis, MILLISECONDS);
    }
  }

  private static void patrol() {
    try {
      long latestStart = System.nanoTime() - MILLISECONDS.toNanos(FIRST_LOOK_MILLIS);
      OPEN.stream().filter(call -> call.startNanos - latestStart <= 0).forEach(FloodWatch::look);
    } finally {
      IS_PATROLLING.set(false);
      if (!OPEN.isEmpty()) {
        patrolAfter(NEXT_LOOK_MILLIS);
      }
    }
  }

  @SuppressWarnings({"deprecation", "removal"})
  private synchronized void look() {
    if (isOver) {
      return;
    }
    takeASample();
    boolean isInterrupted = thread.isInterrupted();
    boolean isPastTheLimit = heapGrowth / BYTES_PER_MESSAGE > limits.messages();
    if (previous != null && sightings >= FEWEST_SIGHTINGS && (isInterrupted || isPastTheLimit)) {
      isOver = true;
      timeline.halt(new Halt.Limit(MessageCount.describeExcess(timeline.running(), limits)));
      if (CAN_STOP_A_THREAD) {
        stoppedAtTheLimit = !isInterrupted;
        thread.stop();
      } else {
        reserve = new byte[RESERVE_BYTES];
      }
    }
  }

  /** Counts the time between two looks only if the thread ran, and was reporting at both. */
  @SuppressWarnings("deprecation") // JDK 17 has no other way to get a thread's id.
  private void takeASample() {
    List<String> inTheCompiler =
        Arrays.stream(thread.getStackTrace())
            .filter(frame -> COMPILER.matcher(frame.getClassName()).matches())
            .map(StackTraceElement::getMethodName)
            .toList();
    Sighting before = previous;
    previous = null;
    if (!inTheCompiler.contains("printMessage")) {
      return;
    }
    Runtime runtime = Runtime.getRuntime();
    Sighting now =
        new Sighting(
            ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()),
            runtime.totalMemory() - runtime.freeMemory());
    previous = now;
    if (before != null && now.cpuNanos() > before.cpuNanos()) {
      sightings++;
      // A few messages take long in a large class, while other threads may fill the heap.
      if (!inTheCompiler.contains("getTreeAndTopLevel")) {
        heapGrowth += Math.max(0, now.heapBytes() - before.heapBytes());
      }
    }
  }
}
