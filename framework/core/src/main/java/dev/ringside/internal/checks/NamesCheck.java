package dev.ringside.internal.checks;

import dev.ringside.internal.variations.NameVariations;
import dev.ringside.internal.variations.Retypings;
import dev.ringside.internal.variations.Variation;
import java.util.ArrayList;
import java.util.List;

/** Gives the fixture's declarations names that generated code is likely to trip over. */
public final class NamesCheck implements AuditCheck {
  private static final int TO_SCREEN = 13;
  private static final int TO_SHRINK = 3;

  @Override
  public Verdict run(Trials trials) {
    return trials.onTheWorkbench(NamesCheck::run);
  }

  private static Verdict run(Workbench bench) {
    List<Variation> variations =
        new ArrayList<>(
            NameVariations.of(bench.targets, bench.trials.options.javaLangNeighbours()));
    variations.addAll(Math.min(variations.size(), TO_SCREEN), Retypings.namesakes(bench.targets));
    List<Verdict.Violation> ofNamesakes = Namesakes.violationsOn(bench);
    int spent = ofNamesakes.isEmpty() ? 0 : Namesakes.COMPILATIONS;
    Verdict verdict =
        new Search(
                bench,
                "Choose generated names that differ from the user's, qualify types and fields, or"
                    + " reject the name with an error.")
            .run(variations, TO_SCREEN, TO_SHRINK - spent);
    return ofNamesakes.isEmpty()
        ? verdict
        : new Verdict.Several(List.of(verdict, new Verdict.Violations(ofNamesakes)));
  }
}
