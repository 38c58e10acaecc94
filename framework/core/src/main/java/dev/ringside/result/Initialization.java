package dev.ringside.result;

import dev.ringside.internal.recording.RecordedCall;
import java.util.List;

/**
 * A call to a processor's {@code init}. The compiler makes it when it first reaches the processor,
 * whether or not any annotation matches.
 */
@SuppressWarnings("exports") // Its superclass has only the methods of Call.
public final class Initialization extends AbstractCall implements Call {
  Initialization(RecordedCall recorded, List<GeneratedFile> files, List<Message> messages) {
    super(recorded, files, messages);
  }

  @Override
  public String toString() {
    return processorId() + " initialised in round " + round();
  }
}
