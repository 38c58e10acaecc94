package dev.ringside.internal.pipeline;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.switches.JunitConfiguration;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs compilations on other threads, before their results are asked for. */
public final class Ahead implements AutoCloseable {
  /** One for each core, up to a bound, since each may need a worker JVM of its own. */
  private static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

  /** So many compilations keep all threads busy, and their results take little memory. */
  public static final int DEPTH = 2 * THREADS;

  private final int secondsToEnd;
  private final Queue<String> running = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS,
          new ThreadFactoryBuilder().setNameFormat("ringside-ahead-%d").setDaemon(true).build());

  public Ahead() {
    this(10);
  }

  Ahead(int secondsToEnd) {
    this.secondsToEnd = secondsToEnd;
  }

  /** A compilation that may not have ended yet. */
  public static final class Pending {
    private final Request request;
    private final Future<Compilation> result;

    private Pending(Request request, Future<Compilation> result) {
      this.request = request;
      this.result = result;
    }

    public boolean hasTheFilesOf(Pipeline pipeline) {
      return request.get(Request.FILES).equals(pipeline.request().get(Request.FILES));
    }

    /** Gives and throws what {@link Pipeline#run} would, and tells that pipeline's listeners. */
    public Compilation awaitFor(Pipeline pipeline) {
      try {
        return pipeline.announced(result.get());
      } catch (InterruptedException e) {
        result.cancel(true);
        Thread.currentThread().interrupt();
        throw Interrupts.abandoned(e);
      } catch (ExecutionException e) {
        Throwable thrown = Objects.requireNonNull(e.getCause());
        Throwables.throwIfUnchecked(thrown);
        throw new IllegalStateException(thrown);
      }
    }
  }

  /** Starts a compilation that sees the class loader and the switches of this thread. */
  public Pending start(String name, Pipeline pipeline) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    JunitConfiguration configuration = JunitConfiguration.ofThisThread();
    Pipeline silent = new Pipeline(pipeline.engine(), pipeline.request(), List.of());
    return new Pending(
        pipeline.request(),
        threads.submit(() -> {
          Thread.currentThread().setContextClassLoader(loader);
          configuration.enter();
          running.add(name);
          try {
            return silent.run();
          } finally {
            running.remove(name);
          }
        }));
  }

  /** Abandons what nobody has asked for, and waits, so that no processor runs into a later test. */
  @Override
  public void close() {
    threads.shutdownNow();
    if (!Uninterruptibles.awaitTerminationUninterruptibly(threads, secondsToEnd, SECONDS)) {
      throw new IllegalStateException(
          "The compilation of "
              + Phrases.list(List.copyOf(running))
              + ", which was started ahead, still runs "
              + Phrases.count(secondsToEnd, "second")
              + " after it was interrupted. Its processor may be in an endless loop.");
    }
  }
}
