package dev.ringside.internal.engine.javac;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.ringside.result.Phase;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Charges the time of a javac task to the phase that began last. */
final class PhaseClock implements TaskListener {
  private final Map<String, Duration> times = new HashMap<>();
  private @Nullable Phase current;
  private long since;

  @Override
  public void started(TaskEvent event) {
    switch (event.getKind()) {
      case PARSE -> switchTo(Phase.PARSE);
      case ENTER -> switchTo(Phase.ENTER);
      // ANNOTATION_PROCESSING starts before parsing, even if no round will ever run.
      case ANNOTATION_PROCESSING_ROUND -> switchTo(Phase.PROCESS);
      case ANALYZE -> switchTo(Phase.ANALYZE);
      case GENERATE -> switchTo(Phase.GENERATE);
      default -> {}
    }
  }

  /** Stops the clock. */
  Map<String, Duration> times() {
    switchTo(null);
    return times;
  }

  private void switchTo(@Nullable Phase next) {
    long now = System.nanoTime();
    if (current != null) {
      times.merge(current.name(), Duration.ofNanos(now - since), Duration::plus);
    }
    current = next;
    since = now;
  }
}
