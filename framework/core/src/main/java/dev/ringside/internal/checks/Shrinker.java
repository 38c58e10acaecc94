package dev.ringside.internal.checks;

import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import dev.ringside.source.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks for the smallest input that shows a fault, within a number of compilations. */
final class Shrinker {
  /** An input, and what came of it. */
  record Shown(Reaction reaction, Rewrite rewrite) {
    Verdict.Violation asViolation(
        String cause, String detail, String remedy, List<String> options) {
      List<String> all = Stream.concat(options.stream(), rewrite.options().stream()).toList();
      return reaction.asViolation(
          cause,
          detail,
          remedy,
          new Sample(rewrite.files(), all, List.of(), reaction.is(Reaction.Kind.LOST)));
    }
  }

  private final Workbench bench;
  private final Allowance allowance;

  Shrinker(Workbench bench, Allowance allowance) {
    this.bench = bench;
    this.allowance = allowance;
  }

  /** Nothing if no input smaller than the whole fixture shows it, or no compilation is left. */
  Optional<Shown> smaller(
      List<Variation> variations, Reaction fault, Function<Rewrite, Reaction> attempt) {
    Set<List<Source>> tried = new HashSet<>(Set.of(bench.rewrite(variations).files()));
    // A type without members may rightly give no output.
    for (Rewrite.Size size :
        fault.is(Reaction.Kind.LOST)
            ? List.of(Rewrite.Size.NO_OTHER_TYPES)
            : List.of(Rewrite.Size.values())) {
      Rewrite smaller = bench.rewrite(variations).shrunkTo(size, fault.hint());
      if (!allowance.isSpent() && tried.add(smaller.files()) && bench.areValid(List.of(smaller))) {
        Reaction reaction = attempt.apply(smaller);
        if (reaction.repeats(fault)) {
          return Optional.of(new Shown(reaction.about(fault.subjects()), smaller));
        }
      }
    }
    return Optional.empty();
  }

  /** For a fault that the fixture shows as it is. */
  Shown smallest(Reaction fault, Function<Rewrite, Reaction> attempt) {
    return smaller(List.of(), fault, attempt).orElse(new Shown(fault, bench.rewrite(List.of())));
  }
}
