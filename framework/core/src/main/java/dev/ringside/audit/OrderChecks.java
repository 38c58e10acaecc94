package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reorders the inputs, and the processors. */
record OrderChecks(Lab lab) {
  private static final int MOST_SWAPS = 2;

  Verdict sources() {
    List<Source> java = lab.sources.stream().filter(Source::isJava).toList();
    if (java.size() < 2) {
      return new Verdict.NotRun("there is only one source");
    }
    return reorder(
        java,
        order -> {
          List<Source> all = new ArrayList<>(order);
          lab.sources.stream().filter(source -> !source.isJava()).forEach(all::add);
          return changes(lab.run(lab.compiler, all).snapshot());
        },
        (order, swapped) ->
            swapped < 0
                ? "with the sources in reverse order"
                : "with " + order.get(swapped) + " before " + order.get(swapped + 1),
        "Its users get other output on other machines, since file systems list sources in"
            + " different orders. Sort the elements by name before writing.");
  }

  Verdict processors(boolean starvationIsChecked) {
    List<List<Integer>> groups = groups();
    if (groups.size() < 2) {
      return new Verdict.NotRun("there is only one processor, or one jar of them");
    }
    List<Compilation> results = new ArrayList<>(List.of(lab.baseline));
    Verdict verdict =
        reorder(
            groups,
            order -> {
              Lab.Run run =
                  lab.run(
                      lab.compiler.withArrangement(
                          all -> order.stream().flatMap(List::stream).map(all::get).toList()),
                      lab.sources);
              results.add(run.compilation());
              return changes(run.snapshot());
            },
            (order, swapped) ->
                order.stream()
                    .flatMap(List::stream)
                    .map(lab::nameOf)
                    .collect(joining(", ", "in the order ", "")),
            "Its users' builds depend on the order of their processor path. Put off elements that"
                + " are not complete to a later round, and claim only your own annotations.");
    return verdict instanceof Verdict.Differs
            && starvationIsChecked
            && results.stream().anyMatch(result -> !RuleChecks.starvationsByStar(result).isEmpty())
        ? new Verdict.NotRun("a processor starves others in one order; see STARVATION")
        : verdict;
  }

  /** Reversing turns every pair round. Where that shows a fault, one swap may show it too. */
  private <T> Verdict reorder(
      List<T> items,
      Function<List<T>, List<Change>> trial,
      BiFunction<List<T>, Integer, String> describe,
      String advice) {
    List<T> reversed = Lists.reverse(items);
    List<Change> changes = trial.apply(reversed);
    for (int i = 0; !changes.isEmpty() && items.size() > 2 && i < MOST_SWAPS; i++) {
      List<T> swapped = new ArrayList<>(items);
      Collections.swap(swapped, i, i + 1);
      List<Change> fewer = trial.apply(swapped);
      if (!fewer.isEmpty()) {
        return Verdict.of(describe.apply(swapped, i), fewer, advice);
      }
    }
    return Verdict.of(describe.apply(reversed, items.size() == 2 ? 0 : -1), changes, advice);
  }

  /** A compilation may rightly stop at whichever error it meets first. */
  private List<Change> changes(Snapshot varied) {
    return lab.changes(varied).stream()
        .filter(change -> lab.baseline.succeeded() || change.subject().equals(Change.OUTCOME))
        .toList();
  }

  /** A jar fixes the order of its own processors, so users cannot change it. */
  private List<List<Integer>> groups() {
    List<List<Integer>> groups = new ArrayList<>();
    String previous = "";
    for (int i = 0; i < lab.provenances.size(); i++) {
      String jar = lab.provenances.get(i).discoveredIn();
      if (jar.isEmpty() || !jar.equals(previous)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(i);
      previous = jar;
    }
    return groups;
  }
}
