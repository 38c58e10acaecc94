package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Ahead;
import dev.ringside.source.Source;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;

/** Starts the compilations of a test's next runs while an earlier one is checked. */
@SuppressWarnings("deprecation") // Before 5.13, a store closes only a CloseableResource.
final class CompilingAhead implements AutoCloseable, ExtensionContext.Store.CloseableResource {
  /** A compiler, and its compilation of a run's sources. */
  record Started(TestCompiler compiler, Ahead.Pending pending) {}

  private static final List<String> DEFAULT_TIMEOUTS =
      Stream.of("", "testable.method.", "testtemplate.method.")
          .map(kind -> "junit.jupiter.execution.timeout." + kind + "default")
          .toList();

  private final ExtensionContext ofTheMethod;
  private final List<TestRun> runs;
  private final Ahead ahead = new Ahead();
  private final IdentityHashMap<TestRun, Integer> places = new IdentityHashMap<>();
  private final IdentityHashMap<TestRun, Started> started = new IdentityHashMap<>();

  /** The place of the first run that has not been looked at. */
  private int next;

  private int taken;

  private CompilingAhead(ExtensionContext ofTheMethod, List<TestRun> runs) {
    this.ofTheMethod = ofTheMethod;
    this.runs = runs;
    runs.forEach(run -> places.put(run, places.size()));
  }

  /** JUnit closes it after the method's last run. */
  static void register(ExtensionContext ofTheMethod, List<TestRun> runs) {
    for (String key : DEFAULT_TIMEOUTS) {
      if (ofTheMethod.getConfigurationParameter(key).isPresent()) {
        throw runs.get(0)
            .setup()
            .misuse(
                "has compileAhead, but "
                    + key
                    + " sets a timeout, which would not measure a case's own compilation. Keep one of them.");
      }
    }
    store(ofTheMethod).put(CompilingAhead.class, new CompilingAhead(ofTheMethod, runs));
  }

  /** The compilation of a run whose turn has come, and of the sources that it has now. */
  static Started of(TestRun run, List<Source> sources, ExtensionContext context) {
    return Objects.requireNonNull(store(context).get(CompilingAhead.class, CompilingAhead.class))
        .take(run, sources);
  }

  @Override
  public void close() {
    ahead.close();
  }

  private synchronized Started take(TestRun run, List<Source> sources) {
    Started own = started.remove(run);
    if (own == null || !own.pending().hasTheFilesOf(own.compiler().pipelineFor(sources))) {
      own = start(run, sources);
    }
    int place = Objects.requireNonNull(places.get(run));
    next = Math.max(next, place + 1);
    // One run may be all that was selected. It also initialises the processor's classes alone.
    if (++taken > 1) {
      for (; next < Math.min(runs.size(), place + 1 + Ahead.DEPTH); next++) {
        startAhead(runs.get(next));
      }
    }
    return own;
  }

  private void startAhead(TestRun later) {
    try {
      if (later.obstacle().isEmpty()) {
        started.put(later, start(later, later.sources()));
      }
    } catch (RuntimeException | AssertionError ignored) {
      // A case that cannot be read, or whose library is broken, fails when its turn comes.
    }
  }

  private Started start(TestRun run, List<Source> sources) {
    TestCompiler compiler = run.compiler(ofTheMethod);
    return new Started(compiler, ahead.start(run.getDisplayName(0), compiler.pipelineFor(sources)));
  }

  private static ExtensionContext.Store store(ExtensionContext context) {
    return context.getStore(Namespace.create(CompilingAhead.class));
  }
}
