package dev.ringside.internal.engine.worker;

import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.recording.Halt;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Keeps workers warm. Each serves one thread at a time, and a thread that finds none starts one.
 */
final class WorkerPool {
  private static final int MOST_IDLE = Math.max(4, 2 * Runtime.getRuntime().availableProcessors());

  /** The one that was used last comes first. */
  private static final Deque<WorkerProcess> IDLE = new ConcurrentLinkedDeque<>();

  private WorkerPool() {}

  /** Returns what the job returns in a worker, or throws what it throws. */
  static Object ask(Launch launch, Job job) throws WorkerProcess.Ended {
    Interrupts.requireNone(null);
    byte[] question = Wire.write(job);
    WorkerProcess worker = take(launch);
    Object answer = worker.ask(question);
    if (leavesBrokenClasses(answer)) {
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
