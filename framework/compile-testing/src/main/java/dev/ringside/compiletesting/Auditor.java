package dev.ringside.compiletesting;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.engine.worker.ProcessorState;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.SourceComparison;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/**
 * Audits a test's compilation with new processors, if those are like the test's own. One thread
 * uses it.
 */
final class Auditor {
  /**
   * A compilation that has succeeded.
   *
   * @param states those of its processors before it began
   */
  record Job(
      String test,
      ClassLoader testLoader,
      Translation translation,
      List<ProcessorState> states,
      Compilation result) {}

  private static final SourceComparison COMPARISON =
      SourceComparison.standard().ignoringGenerated();

  private final AuditSummary summary;
  private final Map<ClassLoader, ClassLoader> secondLoaders = new HashMap<>();

  Auditor(AuditSummary summary) {
    this.summary = summary;
  }

  void audit(Job job) {
    try {
      Thread.currentThread()
          .setContextClassLoader(
              secondLoaders.computeIfAbsent(job.testLoader(), SecondLoader::new));
      whyNotMadeAgain(job)
          .ifPresentOrElse(
              reason -> summary.addNotAudited(job.test(), reason),
              () -> auditWithNewProcessors(job));
    } catch (RuntimeException | Error e) {
      summary.addNotAudited(
          job.test(), "The audit stopped: " + e.toString().lines().findFirst().orElse(""));
    } finally {
      summary.done(job.test());
    }
  }

  private void auditWithNewProcessors(Job job) {
    List<Processor> originals = job.result().compiler().processors();
    Pipeline pipeline =
        job.translation()
            .forAnAudit(originals.stream().map(Auditor::anew).toList(), job.result().ringside());
    AuditReport report =
        run(Audit.of(TestCompiler.of(pipeline), pipeline.request().get(Request.FILES)), job.test());
    boolean variesAnyway =
        report.findings().stream().anyMatch(finding -> finding.check() == Check.RERUN);
    if (!pipeline.request().get(Request.CLASS_PATH).stream().allMatch(Files::exists)) {
      summary.addNotAudited(
          job.test(), "The test removed part of its class path before the audit ended.");
    } else if (variesAnyway || endedAlike(job.result().ringside(), report.baseline())) {
      summary.add(job.test(), report);
    } else {
      summary.addNotAudited(
          job.test(),
          "New instances of "
              + Phrases.list(originals.stream().map(one -> one.getClass().getName()).toList())
              + " give another result than the test's did.");
    }
  }

  /** Workers end with this JVM, so from then on no check can be trusted that needs one. */
  private AuditReport run(Audit audit, String test) {
    try {
      AuditReport report = audit.withProgress(check -> requireARunningJvm()).run();
      requireARunningJvm();
      return report;
    } catch (IllegalStateException maybeEnding) {
      if (!isTheJvmEnding()) {
        throw maybeEnding;
      }
      summary.addBlocked(
          test, "LOCALE and PLATFORM: the tests had ended, and their workers with them");
      return audit.waiving(Check.LOCALE, Check.PLATFORM).run();
    }
  }

  private static void requireARunningJvm() {
    Runtime.getRuntime()
        .removeShutdownHook(new Thread(() -> {})); // This throws once the JVM is ending.
  }

  private static boolean isTheJvmEnding() {
    try {
      requireARunningJvm();
      return false;
    } catch (IllegalStateException ending) {
      return true;
    }
  }

  private static Optional<String> whyNotMadeAgain(Job job) {
    if (!job.result().ringside().calledAProcessor()) {
      return Optional.of("No processor was called.");
    }
    List<Processor> originals = job.result().compiler().processors();
    for (int i = 0; i < originals.size(); i++) {
      Class<?> type = originals.get(i).getClass();
      if (Stream.of(type.getDeclaredConstructors()).allMatch(one -> one.getParameterCount() > 0)) {
        return Optional.of(type.getName() + " has no constructor without parameters.");
      }
      Optional<String> difference =
          job.states().get(i).differenceFrom(new ProcessorState(anew(originals.get(i)).create()));
      if (difference.isPresent()) {
        return Optional.of(
            "The test's " + type.getName() + " is not like a new one: " + difference.get() + ".");
      }
    }
    return Optional.empty();
  }

  /** The class is looked up in the thread's loader, which is the second one. */
  private static ProcessorSpec anew(Processor original) {
    return new ProcessorSpec.Named(original.getClass().getName());
  }

  private static boolean endedAlike(
      dev.ringside.result.Compilation first, dev.ringside.result.Compilation second) {
    return second.succeeded()
        && reportedIn(first).equals(reportedIn(second))
        && first.generatedFiles().size() == second.generatedFiles().size()
        && first.generatedFiles().stream()
            .allMatch(
                file -> second.generatedFiles().stream().anyMatch(other -> areAlike(file, other)));
  }

  private static List<String> reportedIn(dev.ringside.result.Compilation compilation) {
    return compilation.messages().stream()
        .filter(message -> message.processorId().isPresent())
        .map(Message::text)
        .toList();
  }

  private static boolean areAlike(GeneratedFile first, GeneratedFile second) {
    return first.path().equals(second.path())
        && (first.content().equals(second.content())
            || COMPARISON.compare(first.content(), second.content()).isEmpty());
  }
}
