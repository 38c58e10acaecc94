package dev.ringside.internal.watching;

import java.util.Optional;

/** What the recorder and a stub processor tell each other beyond the processor API. */
public interface Stubbed {
  /** Holds the empty classes with which a stub reaches a later round. */
  String FILLER_PACKAGE = "ringside.filler";

  /** The name to show in transcripts, since all stubs share one class. */
  String name();

  /** Called before {@code process}: a processor that was starved cannot count rounds itself. */
  void enterRound(int number, int position);

  /** What the stub was told to do and has not done, such as "generate G.java in round 2". */
  Optional<String> dutyLeftUndone();
}
