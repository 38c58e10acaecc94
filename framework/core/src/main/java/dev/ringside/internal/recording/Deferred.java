package dev.ringside.internal.recording;

import dev.ringside.internal.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The symbols that KSP's processors deferred and never came back to. Other compilers have none. */
public final class Deferred {
  private Deferred() {}

  public static Map<ProcessorName, List<String>> leftByEachIn(Recording recording) {
    Map<ProcessorName, List<String>> latest = new LinkedHashMap<>();
    for (RecordedCall call : recording.calls()) {
      List<String> deferred = call.deferred();
      if (deferred != null
          && call.offered() != null
          && !recording.rounds().get(call.caller().round() - 1).isLast()) {
        latest.put(call.caller().processor(), deferred);
      }
    }
    return latest;
  }

  public static List<String> leftIn(Recording recording) {
    // Overloads share a name, and each counts. What two processors defer counts once.
    List<String> left = new ArrayList<>();
    for (List<String> deferred : leftByEachIn(recording).values()) {
      List<String> more = new ArrayList<>(deferred);
      left.forEach(more::remove);
      left.addAll(more);
    }
    return List.copyOf(left);
  }

  /** A line that names them, if there are any. */
  public static Optional<String> describe(Recording recording) {
    List<String> left = leftIn(recording);
    return left.isEmpty()
        ? Optional.empty()
        : Optional.of("Still deferred at the end: " + Phrases.list(left));
  }
}
