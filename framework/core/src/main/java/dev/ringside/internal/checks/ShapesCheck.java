package dev.ringside.internal.checks;

import dev.ringside.internal.variations.ShapeVariations;

/** Gives the fixture's types other places, kinds and member types. */
public final class ShapesCheck implements AuditCheck {
  private static final String REMEDY =
      "Support this shape, or reject it with an error on the element.";

  @Override
  public Verdict run(Trials trials) {
    return trials.onTheWorkbench(
        bench -> new Search(bench, REMEDY).run(ShapeVariations.of(bench.targets)));
  }
}
