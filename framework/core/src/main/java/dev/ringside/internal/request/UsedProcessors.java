package dev.ringside.internal.request;

import com.google.common.collect.MapMaker;
import java.util.Map;
import javax.annotation.processing.Processor;

/** Remembers the processor instances that have served, without keeping them alive. */
public final class UsedProcessors {
  private static final Map<Processor, Boolean> USED = new MapMaker().weakKeys().makeMap();

  private UsedProcessors() {}

  public static void requireFirstUse(Processor processor) {
    if (USED.put(processor, true) != null) {
      throw new IllegalArgumentException(
          "This instance of "
              + processor.getClass().getName()
              + " is used twice, but a processor can be initialised only once. Pass a supplier that"
              + " makes a new one each time, as in withProcessors(MyProcessor::new).");
    }
  }
}
