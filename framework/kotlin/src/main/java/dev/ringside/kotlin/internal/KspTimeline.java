package dev.ringside.kotlin.internal;

import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * KSP's rounds, calls and messages. A provider's {@code create} counts as its initialisation in the
 * first round, and {@code finish} or {@code onError} as its call in a last round.
 */
final class KspTimeline implements KSPLogger {
  final List<RecordedRound> rounds = new ArrayList<>();
  final List<RecordedCall> calls = new ArrayList<>();
  final List<RecordedMessage> messages = new ArrayList<>();
  final Project project;
  final Limits limits;

  /** Those that have been called in this round, but for their initialisation. */
  private final Set<ProcessorName> called = new HashSet<>();

  private volatile @Nullable Caller running;
  private volatile @Nullable Halt halt;

  KspTimeline(Project project) {
    this.project = project;
    this.limits = project.request.get(Request.LIMITS);
  }

  boolean isWrapped() {
    return project.request.get(Request.WRAPS_ENVIRONMENT);
  }

  void enterCreate() {
    if (rounds.isEmpty()) {
      addRound(false, false, List.of());
    }
  }

  /** KSP calls everyone in each round, so a processor's second call starts the next one. */
  void enterProcess(ProcessorName processor, List<String> newFiles) {
    if (called.isEmpty()) {
      rounds.clear(); // The first round is known only now.
      addRound(false, false, newFiles);
    } else if (called.contains(processor)) {
      if (rounds.size() >= limits.rounds()) {
        throw exceed(
            Limits.describeRounds(
                rounds.size(), "processors were still generating " + Phrases.list(newFiles)));
      }
      addRound(false, false, newFiles);
    }
    called.add(processor);
  }

  void enterLastRound(boolean errorRaised) {
    if (!rounds.get(rounds.size() - 1).isLast()) {
      addRound(true, errorRaised, List.of());
    }
  }

  Caller begin(ProcessorName processor) {
    Caller caller = new Caller(processor, rounds.size(), calls.size());
    running = caller;
    return caller;
  }

  void end(RecordedCall call) {
    running = null;
    calls.add(call);
  }

  @Nullable Caller running() {
    return running;
  }

  @Nullable Halt halt() {
    return halt;
  }

  /** Keeps the first reason, of which any later one is a consequence. */
  synchronized void halt(Halt reason) {
    if (halt == null) {
      halt = reason;
    }
  }

  /** Records that a limit was passed, and returns what to throw through the processor. */
  Error exceed(String description) {
    halt(new Halt.Limit(description));
    return new Error(description);
  }

  /** KSP fails on a warning without a word, so this adds the error that says why. */
  boolean explainsAFailure(boolean warningsAreErrors) {
    boolean hasAnError = messages.stream().anyMatch(RecordedMessage::isError);
    if (!hasAnError
        && warningsAreErrors
        && messages.stream().anyMatch(RecordedMessage::isWarning)) {
      error("warnings found and -Werror specified", null);
      return true;
    }
    return hasAnError;
  }

  @Override
  public void logging(String text, @Nullable KSNode symbol) {
    add(Diagnostic.Kind.OTHER, text, symbol);
  }

  @Override
  public void info(String text, @Nullable KSNode symbol) {
    add(Diagnostic.Kind.NOTE, text, symbol);
  }

  @Override
  public void warn(String text, @Nullable KSNode symbol) {
    add(Diagnostic.Kind.WARNING, text, symbol);
  }

  @Override
  public void error(String text, @Nullable KSNode symbol) {
    add(Diagnostic.Kind.ERROR, text, symbol);
  }

  @Override
  public void exception(Throwable thrown) {
    add(Diagnostic.Kind.ERROR, thrown.toString(), null);
  }

  private synchronized void add(Diagnostic.Kind kind, String text, @Nullable KSNode symbol) {
    Caller reporter = running;
    if (reporter == null && (kind == Diagnostic.Kind.NOTE || kind == Diagnostic.Kind.OTHER)) {
      return; // KSP's own log of its progress.
    }
    if (messages.size() >= limits.messages()) {
      messages.subList(100, messages.size()).clear();
      throw exceed(
          limits.describeMessages(
              reporter == null
                  ? ""
                  : " while "
                      + reporter.processor()
                      + " was reporting in round "
                      + reporter.round()));
    }
    messages.add(
        new RecordedMessage(
            kind,
            project.places.withoutFolders(text),
            null,
            symbol != null && symbol.getLocation() instanceof FileLocation at
                ? project.places.at(at.getFilePath(), at.getLineNumber(), -1, -1, -1)
                : null,
            reporter,
            reporter == null ? 0 : reporter.round()));
  }

  private void addRound(boolean isLast, boolean errorRaised, List<String> roots) {
    called.clear();
    rounds.add(new RecordedRound(rounds.size() + 1, isLast, errorRaised, roots, Set.of()));
  }
}
