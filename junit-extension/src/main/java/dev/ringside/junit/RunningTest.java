package dev.ringside.junit;

import dev.ringside.internal.expect.FixtureChecks;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.switches.JunitConfiguration;
import dev.ringside.result.Compilation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;

/** What Ringside knows of one invocation of a test, on whichever threads it runs. */
@SuppressWarnings("deprecation") // Before 5.13, a store closes only a CloseableResource.
final class RunningTest implements AutoCloseable, ExtensionContext.Store.CloseableResource {
  private static final ThreadLocal<@Nullable RunningTest> OF_THIS_THREAD = new ThreadLocal<>();
  private static final Set<RunningTest> ALL = ConcurrentHashMap.newKeySet();

  final Evidence evidence;
  final OwnCompilations ownCompilations;

  final ExtensionContext context;
  final TestScope scope;
  private final @Nullable RunningTest earlierOnThisThread = OF_THIS_THREAD.get();

  private final JunitConfiguration earlierConfiguration = JunitConfiguration.ofThisThread();
  private final JunitConfiguration configuration;

  private RunningTest(ExtensionContext context) {
    this.configuration = new JunitConfiguration(context::getConfigurationParameter);
    Setup setup = new Setup(context);
    this.context = context;
    this.evidence = new Evidence(context, setup);
    this.ownCompilations = new OwnCompilations(setup);
    this.scope = setup.scope(context.getUniqueId());
  }

  /** Makes a new one the test of this thread, until it {@link #end}s there. */
  static RunningTest begin(ExtensionContext context) {
    RunningTest test = new RunningTest(context);
    ALL.add(test);
    test.configuration.enter();
    OF_THIS_THREAD.set(test);
    return test;
  }

  /** Empty if another extension failed before the test could begin. */
  static Optional<RunningTest> of(ExtensionContext context) {
    return Optional.ofNullable(store(context).get(RunningTest.class, RunningTest.class));
  }

  /** Tells the right test of each compilation of a compiler that was injected in this context. */
  static Consumer<Compilation> listener(ExtensionContext owner) {
    return compilation ->
        userOfCompilerFrom(owner)
            .ifPresentOrElse(
                test -> {
                  test.saw(compilation);
                  test.ownCompilations.add(compilation);
                },
                () -> {
                  // No test is known that would run them at its end.
                  if (compilation.succeeded()) {
                    Failures.translating(new FixtureChecks(compilation)::runIfAny);
                  }
                });
  }

  /** Stores this test in the context, where {@link #of} finds it. */
  void register() {
    store(context).put(RunningTest.class, this);
  }

  void saw(Compilation compilation) {
    scope.adopt(compilation);
    evidence.saw(compilation);
  }

  /** Runs the user's code, which a timeout may have moved to a thread of its own. */
  <T> T run(Invocation<T> invocation) throws Throwable {
    RunningTest outer = OF_THIS_THREAD.get();
    OF_THIS_THREAD.set(this);
    JunitConfiguration outerConfiguration = JunitConfiguration.ofThisThread();
    configuration.enter();
    TestScope.Exit exit = scope.enter();
    try (exit) {
      return invocation.proceed();
    } finally {
      OF_THIS_THREAD.set(outer);
      outerConfiguration.enter();
    }
  }

  void end(boolean passed) {
    ALL.remove(this);
    OF_THIS_THREAD.set(earlierOnThisThread);
    earlierConfiguration.enter();
    if (!passed) {
      scope.undoUpdates();
    }
  }

  /** JUnit calls this last of all, when other extensions too have had their say on the result. */
  @Override
  public void close() {
    // JUnit keeps its tree of tests to the end, and must not keep their results with it.
    evidence.forget();
    if (context.getExecutionException().isPresent()) {
      scope.undoUpdates();
    }
  }

  /**
   * A constructor's or a factory's compiler serves several tests. On a thread that a test started
   * itself, the user is known as long as only one of them is running.
   */
  private static Optional<RunningTest> userOfCompilerFrom(ExtensionContext owner) {
    RunningTest here = OF_THIS_THREAD.get();
    if (here != null && here.isWithin(owner)) {
      return Optional.of(here);
    }
    List<RunningTest> within = ALL.stream().filter(test -> test.isWithin(owner)).toList();
    List<RunningTest> below = within.stream().filter(test -> !test.context.equals(owner)).toList();
    return below.size() == 1
        ? Optional.of(below.get(0))
        : within.stream().filter(test -> test.context.equals(owner)).findAny();
  }

  private boolean isWithin(ExtensionContext owner) {
    return Setup.upFrom(context).anyMatch(owner::equals);
  }

  private static ExtensionContext.Store store(ExtensionContext context) {
    return context.getStore(Namespace.create(RunningTest.class, context.getUniqueId()));
  }
}
