package dev.ringside.buildtools;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What must really happen in a tool's second builds, or agreeing with it would prove little. */
enum Occurrence {
  MATCH,
  STALE_FILE,
  MISSING_FILE,
  DIFFERENT_FILE,
  FULL_BUILD,
  PARTIAL_BUILD,
  NOTHING_COMPILED,
  FAILURE,
  MENDED_FAILURE;

  static Map<Occurrence, Integer> countIn(Collection<List<RealTool.Step>> sequences) {
    Map<Occurrence, Integer> counts = new EnumMap<>(Occurrence.class);
    for (List<RealTool.Step> steps : sequences) {
      for (int i = 1; i < steps.size(); i++) {
        for (Occurrence one : values()) {
          if (one.isIn(steps.get(i), steps.get(i - 1))) {
            counts.merge(one, 1, Integer::sum);
          }
        }
      }
    }
    return counts;
  }

  private boolean isIn(RealTool.Step step, RealTool.Step last) {
    Outcome real = step.rebuilt();
    Map<String, ?> rebuilt = real.output();
    Map<String, ?> clean = step.clean().output();
    if (!real.succeeded()) {
      return this == FAILURE;
    }
    return switch (this) {
      case MATCH -> step.matchesACleanBuild();
      case STALE_FILE -> !clean.keySet().containsAll(rebuilt.keySet());
      case MISSING_FILE -> !rebuilt.keySet().containsAll(clean.keySet());
      case DIFFERENT_FILE -> rebuilt.keySet().equals(clean.keySet()) && !rebuilt.equals(clean);
      case FULL_BUILD -> real.wasFull();
      case PARTIAL_BUILD -> !real.wasFull() && !real.compiled().isEmpty();
      case NOTHING_COMPILED -> real.compiled().isEmpty();
      case FAILURE -> false;
      case MENDED_FAILURE -> !last.rebuilt().succeeded();
    };
  }
}
