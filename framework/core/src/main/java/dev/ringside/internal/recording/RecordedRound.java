package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/** How a round began. */
public record RecordedRound(
    int number, boolean isLast, boolean errorRaised, List<String> roots, Set<String> annotations)
    implements Serializable {

  public RecordedRound {
    roots = List.copyOf(roots);
    annotations = Set.copyOf(annotations);
  }
}
