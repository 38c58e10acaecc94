package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.ShapeVariations;
import java.util.List;

/** Gives the fixture's types other places, kinds and member types. */
public final class ShapesCheck implements AuditCheck {
  private static final String REMEDY =
      "Support this shape, or reject it with an error on the element.";

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    return trials.onTheWorkbench(ShapesCheck::run);
  }

  /** Its variations keep their names, for which a static cache would answer from earlier ones. */
  private static Verdict run(Workbench bench) {
    Request request = SharedLoading.withAFreshLoader(bench.request);
    return new Search(bench, request, List.of(), bench.judge, REMEDY)
        .run(ShapeVariations.of(bench.targets));
  }
}
