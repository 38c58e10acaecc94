package dev.ringside.internal.request;

import com.google.common.collect.MapMaker;
import java.util.Map;
import javax.annotation.processing.Processor;

/** Remembers the processor instances that have served, without keeping them alive. */
public final class UsedProcessors {
  private static final Map<Processor, Boolean> USED = new MapMaker().weakKeys().makeMap();

  private UsedProcessors() {}

  /** Leaves it to the processor whether it can be initialised again. */
  public static void exempt(Processor processor) {
    USED.put(processor, false);
  }

  public static void requireFirstUse(Processor processor) {
    if (Boolean.TRUE.equals(USED.putIfAbsent(processor, true))) {
      throw new IllegalArgumentException(
          "This instance of "
              + processor.getClass().getName()
              + " is used twice, but a processor can be initialised only once. Pass a supplier that"
              + " makes a new one each time, as in withProcessors(MyProcessor::new).");
    }
  }
}
