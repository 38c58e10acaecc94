package dev.ringside.compiletesting;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.engine.worker.ProcessorState;
import dev.ringside.internal.engine.worker.WorkerMain;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.switches.Switch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.annotation.processing.Processor;

/**
 * Audits each successful compilation of a suite on a thread of its own, and reports when the JVM
 * ends.
 */
final class SuiteAudit {
  private static final String THREAD = "ringside-audit";

  /** Surefire ends a JVM that takes 30 seconds to exit. */
  private static final Duration LONGEST_WAIT_AT_THE_END = Duration.ofSeconds(20);

  private static final Supplier<SuiteAudit> OF_THIS_JVM = Suppliers.memoize(SuiteAudit::start);

  private final AuditSummary summary = new AuditSummary();
  private final Auditor auditor = new Auditor(summary);
  private final ExecutorService queue =
      Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, THREAD);
        thread.setDaemon(true);
        return thread;
      });

  private SuiteAudit() {}

  /**
   * An audit may run a test class's static initialiser, whose compilations must not start another.
   */
  static boolean isOn() {
    return Switch.AUDIT.isOn()
        && !Thread.currentThread().getName().equals(THREAD)
        && !WorkerMain.isRunning();
  }

  static Compilation runAndAudit(Translation translation, List<Processor> processors) {
    SuiteAudit audit = requireNonNull(OF_THIS_JVM.get());
    CallingTest test = CallingTest.find();
    List<ProcessorState> states;
    try {
      states = processors.stream().map(ProcessorState::new).toList();
    } catch (RuntimeException | LinkageError e) {
      audit.summary.addNotAudited(test.name(), "The state of a processor cannot be read: " + e);
      return translation.run();
    }
    Compilation result = translation.run();
    if (result.status() == Compilation.Status.SUCCESS && !processors.isEmpty()) {
      audit.submit(
          new Auditor.Job(test.name(), TestLoader.get(), translation, states, result),
          test.hasATimeLimit());
    }
    return result;
  }

  private static SuiteAudit start() {
    SuiteAudit audit = new SuiteAudit();
    Runtime.getRuntime().addShutdownHook(new Thread(audit::report, "ringside-audit-report"));
    return audit;
  }

  /** A test waits for its audit, while its files still exist, unless it could run out of time. */
  private void submit(Auditor.Job job, boolean hasATimeLimit) {
    summary.expect(job.test());
    Future<?> done = queue.submit(() -> Muted.run(() -> auditor.audit(job)));
    try {
      if (!hasATimeLimit) {
        done.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      summary.addNotAudited(job.test(), "The audit stopped: " + e.getCause());
    }
  }

  private void report() {
    queue.shutdown();
    boolean unused =
        Uninterruptibles.awaitTerminationUninterruptibly(queue, LONGEST_WAIT_AT_THE_END);
    summary.publish();
  }
}
