package dev.ringside.internal.watching;

import com.google.common.collect.Lists;
import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedRound;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rounds and calls so far, and who is running now. */
final class Timeline {
  /** A call to {@code init} or {@code process}, filled in as it runs. */
  static final class OpenCall {
    final Caller caller;
    final boolean isStub;
    final ProcessorName processor;
    final int round;

    /** Null for {@code init}. */
    final @Nullable Set<String> offered;

    boolean returned;
    boolean threw;
    long nanos;

    private OpenCall(Caller caller, boolean isStub, @Nullable Set<String> offered) {
      this.caller = caller;
      this.isStub = isStub;
      this.processor = caller.processor();
      this.round = caller.round();
      this.offered = offered;
    }

    RecordedCall recorded() {
      return new RecordedCall(caller, offered, returned, threw, null, nanos);
    }
  }

  final List<RecordedRound> rounds = new ArrayList<>();
  final List<OpenCall> calls = new ArrayList<>();

  // Volatile, since a processor may write its files from other threads.
  private volatile @Nullable OpenCall running;
  private volatile @Nullable Halt halt;

  /** Throws through a processor or the compiler, neither of which looks for an interrupt. */
  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Error("The thread was interrupted.");
    }
  }

  int round() {
    return rounds.size();
  }

  @Nullable OpenCall running() {
    return running;
  }

  /** The last call of this round, if all its calls went to one processor. */
  @Nullable OpenCall callOfTheOnlyProcessor() {
    List<OpenCall> ofThisRound =
        Lists.reverse(calls).stream().takeWhile(call -> call.round == round()).toList();
    return ofThisRound.stream().map(call -> call.processor).distinct().count() == 1
        ? ofThisRound.get(0)
        : null;
  }

  OpenCall add(ProcessorName processor, boolean isStub, @Nullable Set<String> offered) {
    OpenCall call = new OpenCall(new Caller(processor, round(), calls.size()), isStub, offered);
    calls.add(call);
    return call;
  }

  void nowRunning(@Nullable OpenCall call) {
    running = call;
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
}
