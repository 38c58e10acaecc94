package dev.ringside.internal.checks;

import com.google.common.collect.Lists;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Looks for an order of some items that changes the result.
 *
 * @param swapped the index of the first of two neighbours that were swapped; -1 for a reversal
 */
record Reordering<T>(List<T> order, int swapped, List<Change> changes) {
  private static final int MOST_SWAPS = 2;

  /** Reversing turns every pair round. Where that shows a fault, one swap may show it too. */
  static <T> Reordering<T> smallest(
      Trials trials, List<T> items, Function<List<T>, Compilation> compile) {
    List<T> reversed = Lists.reverse(items);
    List<Change> changes = changesIn(compile.apply(reversed), trials);
    for (int i = 0; !changes.isEmpty() && items.size() > 2 && i < MOST_SWAPS; i++) {
      List<T> swapped = new ArrayList<>(items);
      Collections.swap(swapped, i, i + 1);
      List<Change> fewer = changesIn(compile.apply(swapped), trials);
      if (!fewer.isEmpty()) {
        return new Reordering<>(swapped, i, fewer);
      }
    }
    return new Reordering<>(reversed, items.size() == 2 ? 0 : -1, changes);
  }

  /** A compilation that fails may rightly stop at whichever error it meets first. */
  private static List<Change> changesIn(Compilation varied, Trials trials) {
    return trials.changesIn(varied).stream()
        .filter(change -> trials.baseline.succeeded() || change.subject().equals(Change.OUTCOME))
        .toList();
  }
}
