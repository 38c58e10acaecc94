package dev.ringside.internal.base;

/** What the recorder and a stub processor tell each other beyond the processor API. */
public interface Stubbed {
  /** The name to show in transcripts, since all stubs share one class. */
  String name();

  /** Called before {@code process}: a processor that was starved cannot count rounds itself. */
  void enterRound(int number, int position);
}
