package dev.ringside.internal.recording;

import com.google.common.base.Throwables;
import java.io.Serializable;
import javax.annotation.processing.FilerException;
import org.jspecify.annotations.Nullable;

/** Why a compilation did not run to its end. */
public sealed interface Halt extends Serializable {
  /** Says what happened, in a line or a few. */
  String description();

  /** A processor threw from one of its methods. */
  record Crash(ProcessorName processor, String method, int round, Throwable thrown)
      implements Halt {
    @Override
    public String description() {
      boolean createdAgain = round > 1 && Throwables.getRootCause(thrown) instanceof FilerException;
      return processor
          + " threw from "
          + method
          + " in round "
          + round
          + ": "
          + thrown
          + (createdAgain
              ? "\nprocess is called again in every round, but a file can be created only once."
              : "");
    }
  }

  /** Processors went past a limit. */
  record Limit(String description) implements Halt {}

  /**
   * The compiler or its JVM failed, and no processor is known to be the cause.
   *
   * @param endedItsJvm whether a worker was lost, as when a processor calls System.exit
   */
  record EngineCrash(String description, @Nullable Throwable thrown, boolean endedItsJvm)
      implements Halt {
    public EngineCrash(String description, @Nullable Throwable thrown) {
      this(description, thrown, false);
    }
  }
}
