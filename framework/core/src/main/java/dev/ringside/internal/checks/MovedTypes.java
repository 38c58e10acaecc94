package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.request.Request;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the checks share that take types out of the fixture and let them arrive in another way. */
final class MovedTypes {
  private static final int MOST_TRIED_ALONE = 2;
  private static final int MOST_HALVINGS = 5;

  /** Keeps the compiler going where every source of the fixture is taken away. */
  private static final Source NOTHING = Source.at("ringside/filler/Nothing.java", "");

  private MovedTypes() {}

  /** Why no type of this fixture can be moved, if none can. */
  static Optional<Verdict> obstacleIn(Trials trials) {
    if (!trials.baseline.succeeded()) {
      return Optional.of(new Verdict.NotApplicable("the fixture does not compile"));
    }
    return SourceOutline.hasModules(trials.sources)
        ? Optional.of(new Verdict.NotApplicable("types cannot be moved out of a module"))
        : Optional.empty();
  }

  static Request without(List<SourceOutline> gone, Trials trials) {
    List<Source> rest = new ArrayList<>(trials.sources);
    rest.removeAll(gone.stream().map(SourceOutline::source).collect(toSet()));
    if (rest.stream().noneMatch(Source::isJava)) {
      rest.add(NOTHING);
    }
    return trials.request.with(Request.FILES, rest);
  }

  /** Few candidates are tried one by one and then together. Many are searched by halving. */
  static Verdict smallest(
      List<SourceOutline> candidates, Function<List<SourceOutline>, Verdict> trial) {
    if (candidates.size() <= MOST_TRIED_ALONE) {
      Verdict verdict = trial.apply(candidates.subList(0, 1));
      for (List<SourceOutline> next :
          List.of(candidates.subList(1, candidates.size()), candidates)) {
        if (candidates.size() > 1 && !(verdict instanceof Verdict.Differs)) {
          verdict = verdict.orWorse(trial.apply(next));
        }
      }
      return verdict;
    }
    List<SourceOutline> suspects = candidates;
    Verdict verdict = trial.apply(suspects);
    int mostHalvings = candidates.size() == MOST_TRIED_ALONE + 1 ? 1 : MOST_HALVINGS;
    for (int i = 0; i < mostHalvings && suspects.size() > 1; i++) {
      List<SourceOutline> half = suspects.subList(0, suspects.size() / 2);
      Verdict narrowed = trial.apply(half);
      if (!(narrowed instanceof Verdict.Differs)) {
        half = suspects.subList(suspects.size() / 2, suspects.size());
        narrowed = trial.apply(half);
      }
      if (!(narrowed instanceof Verdict.Differs)) {
        return verdict.orWorse(narrowed);
      }
      suspects = half;
      verdict = narrowed;
    }
    return verdict;
  }
}
