package dev.ringside.internal.checks;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.List;

/** Runs the processors in another order. */
public final class ProcessorOrderCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    List<RecordedProcessor> processors = trials.baseline.recording().processors();
    List<List<Integer>> groups = groups(processors);
    if (groups.size() < 2) {
      return new Verdict.NotApplicable("there is only one processor, or one jar of them");
    }
    List<Compilation> results = new ArrayList<>(List.of(trials.baseline));
    Reordering<List<Integer>> found =
        Reordering.smallest(
            trials,
            groups,
            order -> {
              List<Integer> indexes = order.stream().flatMap(List::stream).toList();
              Compilation result =
                  trials.compile(
                      Trials.arranged(
                          trials.request, all -> indexes.stream().map(all::get).toList()));
              results.add(result);
              return result;
            });
    if (!found.changes().isEmpty()
        && trials.includes(StarvationCheck.class)
        && results.stream().anyMatch(one -> !StarvationCheck.starvationsByStar(one).isEmpty())) {
      return new Verdict.NotApplicable("a processor starves others in one order; see STARVATION");
    }
    return Verdict.of(
        found.order().stream()
            .flatMap(List::stream)
            .map(index -> processors.get(index).name().name())
            .collect(joining(", ", "in the order ", "")),
        found.changes(),
        "Its users' builds depend on the order of their processor path. Put off elements that"
            + " are not complete to a later round, and claim only your own annotations.");
  }

  /**
   * No other variation reorders the processors, so an equal result there has a cause of its own.
   */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return false;
  }

  /** A jar fixes the order of its own processors, so users cannot change it. */
  private static List<List<Integer>> groups(List<RecordedProcessor> processors) {
    List<List<Integer>> groups = new ArrayList<>();
    String previous = "";
    for (int i = 0; i < processors.size(); i++) {
      String jar = processors.get(i).discovered() ? processors.get(i).codeSource() : "";
      if (jar.isEmpty() || !jar.equals(previous)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(i);
      previous = jar;
    }
    return groups;
  }
}
