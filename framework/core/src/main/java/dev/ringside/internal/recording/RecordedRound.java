package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * How a round began.
 *
 * @param sourceOnlyAnnotations those of SOURCE retention; known only in a wrapped environment
 */
public record RecordedRound(
    int number,
    boolean isLast,
    boolean errorRaised,
    List<String> roots,
    Set<String> annotations,
    Set<String> sourceOnlyAnnotations)
    implements Serializable {

  public RecordedRound {
    roots = List.copyOf(roots);
    annotations = Set.copyOf(annotations);
    sourceOnlyAnnotations = Set.copyOf(sourceOnlyAnnotations);
  }
}
