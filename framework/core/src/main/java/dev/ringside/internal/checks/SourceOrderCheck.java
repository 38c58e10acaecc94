package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.source.Source;
import java.util.List;

/** Compiles the sources in another order. */
public final class SourceOrderCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    List<Source> java = trials.sources.stream().filter(Source::isJava).toList();
    List<Source> resources = trials.sources.stream().filter(source -> !source.isJava()).toList();
    if (java.size() < 2) {
      return new Verdict.NotApplicable("there is only one source");
    }
    Reordering<Source> found =
        Reordering.smallest(
            trials,
            java,
            order ->
                trials.compile(
                    trials.request.with(Request.FILES, order).plus(Request.FILES, resources)));
    int first = found.swapped();
    return Verdict.of(
        first < 0
            ? "with the sources in reverse order"
            : "with " + found.order().get(first) + " before " + found.order().get(first + 1),
        found.changes(),
        "Its users get other output on other machines, since file systems list sources in"
            + " different orders. Sort the elements by name before writing.");
  }

  /** Moving or removing sources also changes the order in which they are seen. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    boolean keepsTheSources =
        laterCheck instanceof LocaleCheck || laterCheck instanceof PlatformCheck;
    return !keepsTheSources && (later.onlyReorders() || own.after().equals(later.after()));
  }
}
