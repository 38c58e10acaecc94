package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compiles the sources in another order. */
public final class SourceOrderCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    List<Source> code = trials.sources.stream().filter(Source::isCode).toList();
    List<Source> resources = trials.sources.stream().filter(source -> !source.isCode()).toList();
    if (code.size() < 2) {
      return new Verdict.NotApplicable("there is only one source");
    } else if (code.size() == 2 && code.get(0).isJava() != code.get(1).isJava()) {
      // kapt and KSP take each language's sources apart, so their order is fixed.
      return new Verdict.NotApplicable("there is only one source in each language");
    }
    Set<Object> ordersSeen = new HashSet<>(Set.of(firstRootsOf(trials.baseline)));
    Reordering<Source> found =
        Reordering.smallest(
            trials,
            code,
            order -> {
              Compilation varied =
                  trials.compile(
                      trials.request.with(Request.FILES, order).plus(Request.FILES, resources));
              ordersSeen.add(firstRootsOf(varied));
              return varied;
            });
    // KSP does so from 2.3.16 on.
    if (trials.engine().compilesKotlin() && ordersSeen.size() == 1 && found.changes().isEmpty()) {
      return new Verdict.NotApplicable(trials.baseline.compiler() + " sorts the sources itself");
    }
    int first = found.swapped();
    return Verdict.of(
        first < 0
            ? "with the sources in reverse order"
            : "with " + found.order().get(first) + " before " + found.order().get(first + 1),
        found.changes(),
        "Its users get other output on other machines, since file systems list sources in"
            + " different orders. Sort the elements by name before writing.");
  }

  private static List<?> firstRootsOf(Compilation compilation) {
    return compilation.rounds().stream().limit(1).flatMap(round -> round.roots().stream()).toList();
  }

  /** Moving or removing sources also changes the order in which they are seen. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    boolean keepsTheSources =
        laterCheck instanceof LocaleCheck || laterCheck instanceof PlatformCheck;
    return !keepsTheSources && (later.onlyReorders() || own.after().equals(later.after()));
  }
}
