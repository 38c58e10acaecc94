package dev.ringside.internal.engine.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.recording.Halt;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Keeps workers warm. Each serves one thread at a time, and a thread that finds none starts one.
 */
final class WorkerPool {
  /**
   * An audit that looks for the cause of a difference goes through seven kinds of worker in turn.
   */
  private static final int MOST_IDLE = Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

  /** The one that was used last comes first. */
  private static final Deque<WorkerProcess> IDLE = new ConcurrentLinkedDeque<>();

  private static final Set<Launch> STARTED_EARLY = ConcurrentHashMap.newKeySet();

  /** Each ends once its worker is idle. The first job that could use that worker waits for it. */
  private static final Map<Launch, Thread> STARTING = new ConcurrentHashMap<>();

  private WorkerPool() {}

  static void startEarly(Launch launch, Job firstJob) {
    if (STARTED_EARLY.add(launch)) {
      Thread starter =
          new Thread(
              () -> {
                try {
                  Object unused = ask(WorkerProcess.start(launch), Wire.write(firstJob), true);
                } catch (WorkerProcess.Ended | RuntimeException | LinkageError ignored) {
                  // The first real job meets the same fault, and has a test to tell it to.
                }
              },
              "ringside-start-worker");
      starter.setDaemon(true);
      starter.start();
      STARTING.put(launch, starter);
    }
  }

  /** Returns what the job returns in a worker, or throws what it throws. */
  static Object ask(Launch launch, Job job) throws WorkerProcess.Ended {
    Interrupts.requireNone(null);
    byte[] question = Wire.write(job);
    return ask(take(launch), question, true);
  }

  /** As {@link #ask}, in a worker that does no other job. */
  static Object askANewOne(Launch launch, Job job) throws WorkerProcess.Ended {
    Interrupts.requireNone(null);
    byte[] question = Wire.write(job);
    return ask(WorkerProcess.start(launch), question, false);
  }

  private static Object ask(WorkerProcess worker, byte[] question, boolean keeps)
      throws WorkerProcess.Ended {
    Object answer = worker.ask(question);
    if (!keeps || leavesBrokenClasses(answer)) {
      worker.retire();
    } else {
      IDLE.addFirst(worker);
      WorkerProcess surplus = IDLE.size() > MOST_IDLE ? IDLE.pollLast() : null;
      if (surplus != null) {
        surplus.retire();
      }
    }
    if (answer instanceof Throwable thrown) {
      WorkerPool.<RuntimeException>rethrow(thrown);
    }
    return answer;
  }

  private static WorkerProcess take(Launch launch) {
    Thread starter = STARTING.remove(launch);
    if (starter != null) {
      Uninterruptibles.joinUninterruptibly(starter);
    }
    for (WorkerProcess idle : List.copyOf(IDLE)) {
      if (idle.launch().equals(launch) && IDLE.remove(idle)) {
        if (idle.isAlive()) {
          return idle;
        }
        idle.retire();
      }
    }
    return WorkerProcess.start(launch);
  }

  /** A class whose initialiser has failed fails differently ever after, and so may a full heap. */
  private static boolean leavesBrokenClasses(Object answer) {
    Object thrown =
        answer instanceof Job.Compiled compiled
                && compiled.recording().halt() instanceof Halt.Crash crash
            ? crash.thrown()
            : answer;
    return thrown instanceof LinkageError || thrown instanceof VirtualMachineError;
  }

  @SuppressWarnings("unchecked") // It arrives as it would from a compilation in this JVM.
  private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
