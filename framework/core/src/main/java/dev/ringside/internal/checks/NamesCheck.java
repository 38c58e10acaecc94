package dev.ringside.internal.checks;

import dev.ringside.internal.variations.NameVariations;
import dev.ringside.internal.variations.Retypings;
import dev.ringside.internal.variations.Variation;
import java.util.ArrayList;
import java.util.List;

/** Gives the fixture's declarations names that generated code is likely to trip over. */
public final class NamesCheck implements AuditCheck {
  private static final int NAMES_BEFORE_THE_NAMESAKES = 13;

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    return trials.onTheWorkbench(NamesCheck::run);
  }

  private static Verdict run(Workbench bench) {
    List<Variation> variations =
        new ArrayList<>(
            NameVariations.of(bench.targets, bench.trials.options.javaLangNeighbours()));
    variations.addAll(
        Math.min(variations.size(), NAMES_BEFORE_THE_NAMESAKES),
        Retypings.namesakes(bench.targets));
    List<Verdict.Violation> ofNamesakes = Namesakes.violationsOn(bench);
    Verdict verdict =
        new Search(
                bench,
                "Choose generated names that differ from the user's, qualify types and fields, or"
                    + " reject the name with an error.")
            .run(variations);
    return ofNamesakes.isEmpty()
        ? verdict
        : new Verdict.Several(List.of(verdict, new Verdict.Violations(ofNamesakes)));
  }
}
