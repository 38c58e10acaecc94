package dev.ringside.internal.checks;

import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Starvation;
import dev.ringside.stub.Stub;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts an observer last, to see whether a processor that supports {@code *} starves it. */
public final class StarvationCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    if (trials.baseline.processors().stream().noneMatch(processor -> processor.maySupport(""))) {
      return Verdict.passed();
    }
    Compilation observed = trials.compile(Trials.withStub(trials.request, Stub.observing(), false));
    Map<String, Verdict.Violation> byProcessor = new LinkedHashMap<>();
    for (Starvation starvation : starvationsByStar(observed)) {
      if (starvation.starved().name().equals(Trials.OWN_STUB)
          && claimer(starvation, observed).role() == ProcessorInfo.Role.REAL) {
        byProcessor.putIfAbsent(
            starvation.by().name(),
            new Verdict.Violation(
                starvation.by().name(),
                "with an observer placed last",
                "The observer was starved: " + starvation,
                "Its users' other processors silently never run. Return false when supporting *.",
                Harm.WRONG_OUTPUT,
                null));
      }
    }
    return new Verdict.Violations(List.copyOf(byProcessor.values()));
  }

  static List<Starvation> starvationsByStar(Compilation compilation) {
    return compilation.rounds().stream()
        .flatMap(round -> round.starvations().stream())
        .filter(starvation -> claimer(starvation, compilation).maySupport(""))
        .toList();
  }

  private static ProcessorInfo claimer(Starvation starvation, Compilation compilation) {
    return compilation.processors().get(starvation.by().position() - 1);
  }
}
