package dev.ringside.internal.checks;

import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import dev.ringside.result.GeneratedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Tries variations, and makes one finding of each cause, with its smallest input.
 *
 * @param options those that the check adds to the audit's, and that the request has
 * @param remedy the usual fix
 */
record Search(Workbench bench, Request request, List<String> options, Judge judge, String remedy) {
  Search(Workbench bench, String remedy) {
    this(bench, bench.request, List.of(), bench.judge, remedy);
  }

  /**
   * @param toScreen the most compilations for trying the variations
   * @param toShrink the most for confirming and shrinking, besides those that are left over
   */
  Verdict run(List<Variation> variations, int toScreen, int toShrink) {
    if (variations.isEmpty()) {
      return new Verdict.NotApplicable("nothing in the fixture can be changed");
    }
    Screening screening = new Screening(bench, request, judge, variations);
    Shrinker shrinker = new Shrinker(bench, toScreen + toShrink);
    Map<Variation, Screening.Result> results = screening.run(toScreen);
    List<Verdict.Violation> violations = new ArrayList<>();
    Set<Object> reported = new HashSet<>();
    for (Variation variation : variations) {
      Screening.Result result = results.get(variation);
      if (result == null || !isToBlame(variation, result.reaction(), results)) {
        continue;
      }
      List<Object> keys = keysOf(variation, result.reaction());
      if (Collections.disjoint(reported, keys)) {
        confirmed(variation, result, shrinker)
            .ifPresent(
                shown -> {
                  reported.addAll(keys);
                  violations.add(
                      shown.asViolation(variation.cause(), variation.detail(), remedy, options));
                });
      }
    }
    boolean triedAny =
        variations.stream()
            .map(results::get)
            .anyMatch(one -> one != null && !one.reaction().is(Kind.UNCLEAR));
    return triedAny
        ? new Verdict.Violations(violations)
        : new Verdict.NotApplicable("no variation of the fixture is valid");
  }

  private static boolean isToBlame(
      Variation variation, Reaction reaction, Map<Variation, Screening.Result> results) {
    Screening.Result control = results.get(variation.control());
    return reaction.isFault()
        && (variation.control() == null
            || (control != null
                && (control.reaction().is(Kind.PASSED)
                    || (control.reaction().is(Kind.REJECTED) && !reaction.is(Kind.LOST)))));
  }

  /** Two faults that share a key have one cause. */
  private static List<Object> keysOf(Variation variation, Reaction fault) {
    Object site =
        fault.site().isEmpty()
            ? Objects.requireNonNullElse(variation.control(), variation)
            : fault.site();
    return List.of(variation.cause(), List.of(fault.processor(), site));
  }

  private Optional<Shrinker.Shown> confirmed(
      Variation variation, Screening.Result result, Shrinker shrinker) {
    Reaction fault = result.reaction();
    Function<Rewrite, Reaction> attempt =
        rewrite -> bench.attempt(SharedLoading.withAFreshLoader(request), judge, rewrite);
    Rewrite whole = bench.rewrite(List.of(variation));
    if (whole.addsAModule() && !bench.confirmedAnew(fault, request, whole).isFault()) {
      return Optional.empty();
    }
    Optional<Shrinker.Shown> smaller = shrinker.smaller(List.of(variation), fault, attempt);
    if (smaller.isPresent()) {
      return smaller;
    } else if (!result.alone()
        && (!shrinker.isSpent() || (!needsNoConfirming(fault) && shrinker.takeASpare()))) {
      return Optional.of(attempt.apply(whole))
          .filter(one -> one.is(fault.kind()))
          .map(one -> new Shrinker.Shown(one, whole));
    }
    return Optional.of(new Shrinker.Shown(fault, whole))
        .filter(shown -> result.alone() || needsNoConfirming(fault));
  }

  /**
   * Another copy's error can keep files of later rounds from being written, but not those of the
   * first.
   */
  private boolean needsNoConfirming(Reaction fault) {
    return fault.is(Kind.BROKEN)
        && judge.reference().generatedFiles().stream()
            .allMatch(
                file -> file.kind() != GeneratedFile.Kind.SOURCE || file.createdInRound() == 1);
  }
}
