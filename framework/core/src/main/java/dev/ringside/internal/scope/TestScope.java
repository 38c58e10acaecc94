package dev.ringside.internal.scope;

import com.google.common.collect.MapMaker;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.SourceComparison;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** What a test declares in annotations, for the assertions that its method makes. */
public final class TestScope {
  private static final ThreadLocal<@Nullable TestScope> OF_THIS_THREAD = new ThreadLocal<>();
  private static final Map<Compilation, TestScope> OWNERS = new MapMaker().weakKeys().makeMap();

  /**
   * One run of a test.
   *
   * @param className the binary name of the class that declares its method
   * @param invocation tells the runs of a parameterized test or a matrix apart
   */
  public record Name(String className, String method, String invocation) {}

  /** Gives the thread back to the scope that it had before. */
  public interface Exit extends AutoCloseable {
    @Override
    void close();
  }

  private final Name name;
  private final SourceComparison comparison;
  private final boolean mayFail;
  private final Set<Message> asserted = ConcurrentHashMap.newKeySet();
  private final Deque<Runnable> undoSteps = new ConcurrentLinkedDeque<>();

  /**
   * The scope of one run of a test.
   *
   * @param mayFail whether the test's declared outcome allows a failed compilation
   */
  public TestScope(Name name, SourceComparison comparison, boolean mayFail) {
    this.name = name;
    this.comparison = comparison;
    this.mayFail = mayFail;
  }

  /** The scope of the test that runs on this thread, or else of the one that compiled. */
  public static Optional<TestScope> of(Compilation compilation) {
    return Optional.ofNullable(OF_THIS_THREAD.get())
        .or(() -> Optional.ofNullable(OWNERS.get(compilation)));
  }

  /** The comparison for assertions that give none of their own. */
  public static SourceComparison comparisonFor(Compilation compilation) {
    return of(compilation).map(TestScope::comparison).orElse(SourceComparison.standard());
  }

  /** Makes this the scope of all assertions on the current thread. */
  public Exit enter() {
    TestScope outer = OF_THIS_THREAD.get();
    OF_THIS_THREAD.set(this);
    return () -> OF_THIS_THREAD.set(outer);
  }

  /** Makes this the scope of assertions about a compilation on threads that have no other. */
  public void adopt(Compilation compilation) {
    OWNERS.put(compilation, this);
  }

  /** Takes back the golden updates of this test, which has failed after all. */
  public void undoUpdates() {
    for (Runnable undo = undoSteps.pollLast(); undo != null; undo = undoSteps.pollLast()) {
      undo.run();
    }
  }

  /** Notes the messages that an assertion has picked out by their text, code or place. */
  public static void noteAsserted(Compilation compilation, List<Message> messages) {
    of(compilation).filter(TestScope::mayFail).ifPresent(scope -> scope.asserted.addAll(messages));
  }

  public boolean hasAsserted(Message message) {
    return asserted.contains(message);
  }

  public void onFailure(Runnable undo) {
    undoSteps.add(undo);
  }

  public Name name() {
    return name;
  }

  public SourceComparison comparison() {
    return comparison;
  }

  public boolean mayFail() {
    return mayFail;
  }
}
