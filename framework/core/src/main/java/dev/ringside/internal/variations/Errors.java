package dev.ringside.internal.variations;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import java.util.List;

/** The errors in sources without their generated code, by codes, which no renaming changes. */
public record Errors(List<String> codes) {
  public boolean isEmpty() {
    return codes.isEmpty();
  }

  /** Whether the others hold no error besides these. */
  public boolean include(Errors others) {
    return Multisets.containsOccurrences(
        HashMultiset.create(codes), HashMultiset.create(others.codes));
  }
}
