package dev.ringside.internal.recording;

import dev.ringside.source.Source;
import java.io.Serializable;
import java.util.List;

/** The files of an earlier build that a compilation found, and left as they were. */
public record Leftovers(List<Source> sourceOutput, List<Source> classOutput)
    implements Serializable {
  public static final Leftovers NONE = new Leftovers(List.of(), List.of());

  public Leftovers {
    sourceOutput = List.copyOf(sourceOutput);
    classOutput = List.copyOf(classOutput);
  }
}
