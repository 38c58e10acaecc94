package dev.ringside.internal.watching;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.ringside.result.Phase;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Charges the time of a javac task to the phase that began last. */
public final class PhaseClock implements TaskListener {
  private final Map<Phase, Duration> times = new EnumMap<>(Phase.class);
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
  public Map<Phase, Duration> times() {
    switchTo(null);
    return times;
  }

  private void switchTo(@Nullable Phase next) {
    long now = System.nanoTime();
    if (current != null) {
      times.merge(current, Duration.ofNanos(now - since), Duration::plus);
    }
    current = next;
    since = now;
  }
}
