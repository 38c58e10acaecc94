package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Tries variations, and makes one finding of each cause, with its smallest input. It passes only
 * when every variation has been tried.
 *
 * @param options those that the check adds to the audit's, and that the request has
 * @param remedy the usual fix
 */
record Search(Workbench bench, Request request, List<String> options, Judge judge, String remedy) {
  private static final int MOST_COMPILATIONS = 200;
  private static final String MAY_BE_MORE =
      " Other names for a type are tried once this is mended or accepted.";

  Search(Workbench bench, String remedy) {
    this(bench, bench.request, List.of(), bench.judge, remedy);
  }

  Verdict run(List<Variation> variations) {
    if (variations.isEmpty()) {
      return new Verdict.NotApplicable("nothing in the fixture can be changed");
    }
    Allowance allowance = new Allowance(bench.trials, MOST_COMPILATIONS);
    Copies copies = Screening.copiesFor(variations, bench);
    // Each of these names takes a compilation, which an audit that fails anyway can spare.
    Reactions reactions =
        new Reactions(
            variations,
            one ->
                one.is(Variation.Trait.NAMES_A_TYPE)
                    && !copies.canHold(one)
                    && !bench.trials.options.acceptsFindings());
    Screening screening = new Screening(bench, request, judge, copies, reactions, allowance);
    Shrinker shrinker = new Shrinker(bench, allowance);
    Map<Variation, Shrinker.Shown> confirmed = new HashMap<>();
    // A fault that is not confirmed may have made other variations look needless.
    while (!allowance.isSpent() && !isDone(reactions, confirmed)) {
      screening.run();
      for (Variation culprit : reactions.culprits()) {
        if (!confirmed.containsKey(culprit) && !allowance.isSpent()) {
          Shrinker.Shown shown = alone(culprit, reactions.of(culprit), shrinker);
          if (shown.reaction().is(reactions.of(culprit).reaction().kind())) {
            confirmed.put(culprit, shown);
          } else {
            screening.record(culprit, new Reactions.Result(shown.reaction(), true));
          }
        }
      }
    }
    return verdictOn(reactions, confirmed);
  }

  private static boolean isDone(Reactions reactions, Map<Variation, Shrinker.Shown> confirmed) {
    return reactions.left().isEmpty() && confirmed.keySet().containsAll(reactions.culprits());
  }

  private Verdict verdictOn(Reactions reactions, Map<Variation, Shrinker.Shown> confirmed) {
    List<Verdict.Violation> violations = new ArrayList<>();
    for (Variation culprit : reactions.culprits()) {
      Shrinker.Shown shown = confirmed.get(culprit);
      if (shown != null) {
        String advice = reactions.standsForMore(culprit) ? remedy + MAY_BE_MORE : remedy;
        violations.add(shown.asViolation(culprit.cause(), culprit.detail(), advice, options));
      }
    }
    Verdict found = new Verdict.Violations(violations);
    if (isDone(reactions, confirmed)) {
      return reactions.hasAValidVariation()
          ? found
          : new Verdict.NotApplicable("no variation of the fixture is valid");
    }
    int open = reactions.left().size() + reactions.culprits().size() - violations.size();
    String reason =
        "after "
            + MOST_COMPILATIONS
            + " compilations it has no verdict on "
            + Phrases.count(open, "variation")
            + ". It needs fewer for a small fixture, and if each error of the processor has an element";
    return new Verdict.Several(List.of(found, new Verdict.Blocked(reason, List.of())));
  }

  /** What comes of a variation in a compilation of its own, with the smallest input if it fails. */
  private Shrinker.Shown alone(Variation variation, Reactions.Result result, Shrinker shrinker) {
    Reaction fault = result.reaction();
    Function<Rewrite, Reaction> attempt =
        rewrite -> bench.attempt(SharedLoading.withAFreshLoader(request), judge, rewrite);
    Rewrite whole = bench.rewrite(List.of(variation));
    Optional<Reaction> cleared =
        Optional.of(whole)
            .filter(Rewrite::addsAModule)
            .map(rewrite -> bench.confirmedAnew(fault, request, rewrite))
            .filter(anew -> !anew.isFault());
    return cleared
        .map(anew -> new Shrinker.Shown(anew, whole))
        .or(() -> shrinker.smaller(List.of(variation), fault, attempt))
        .orElseGet(() -> new Shrinker.Shown(result.alone() ? fault : attempt.apply(whole), whole));
  }
}
