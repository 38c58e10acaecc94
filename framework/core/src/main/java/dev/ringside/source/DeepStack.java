package dev.ringside.source;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.syntax.Nesting;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives a comparison a thread with a deep stack if, and only if, its sources need one. */
final class DeepStack {
  /** Parsing and walking this many levels takes about a quarter of a thread's usual 1 MiB. */
  static final int MOST_LEVELS_ON_THE_CALLERS_STACK = 200;

  /** Far more than javac has, so that whatever it accepts can be walked. Only used pages cost. */
  private static final long STACK_BYTES = 512L << 20;

  private DeepStack() {}

  /**
   * Decides beforehand, since catching a StackOverflowError is not safe: one that strikes while a
   * class is being initialised leaves that class unusable.
   */
  static <T> T ifNeededFor(Stream<String> javaTexts, Supplier<T> work) {
    return javaTexts.anyMatch(text -> Nesting.depthOf(text) > MOST_LEVELS_ON_THE_CALLERS_STACK)
        ? onItsOwnThread(work::get)
        : work.get();
  }

  private static <T> T onItsOwnThread(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(null, task, "ringside-comparison", STACK_BYTES).start();
    try {
      return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      if (cause instanceof IllegalArgumentException) {
        // Made anew, so that its stack trace leads to the test.
        throw new IllegalArgumentException(cause.getMessage());
      }
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }
}
