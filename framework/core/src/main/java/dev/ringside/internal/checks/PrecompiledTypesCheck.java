package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Lets the types that the fixture depends on arrive as class files. */
public final class PrecompiledTypesCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    return MovedTypes.obstacleIn(trials).orElseGet(() -> moveTypes(trials));
  }

  /** A source that is compiled alone sees all other types as class files too. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return laterCheck instanceof IncrementalCheck
        || laterCheck instanceof RebuildCheck
        || AuditCheck.super.explains(own, later, laterCheck);
  }

  private static Verdict moveTypes(Trials trials) {
    // Processors are not run on class files, so a type with their annotations must stay a source.
    Set<String> processed =
        trials.baseline.invocations().stream()
            .flatMap(call -> call.offered().stream())
            .filter(name -> !name.startsWith("java.lang."))
            .map(Phrases::simpleName)
            .collect(toSet());
    List<SourceOutline> candidates =
        SourceOutline.dependencies(SourceOutline.of(trials.sources)).stream()
            .filter(one -> Collections.disjoint(one.annotations(), processed))
            .toList();
    if (candidates.isEmpty() || trials.baseline.classFiles().isEmpty()) {
      return new Verdict.NotApplicable(
          "no source depends on another that is compiled but not processed");
    }
    return MovedTypes.smallest(candidates, compiled -> tryPrecompiled(compiled, trials));
  }

  private static Verdict tryPrecompiled(List<SourceOutline> compiled, Trials trials) {
    Set<String> types = compiled.stream().flatMap(one -> one.types().stream()).collect(toSet());
    Set<String> paths = compiled.stream().map(one -> one.source().path()).collect(toSet());
    List<Source> classes =
        trials.baseline.classFiles().stream()
            .filter(file -> types.contains(SourceOutline.topLevelTypeOf(file)))
            .toList();
    Compilation varied =
        trials.compile(
            MovedTypes.without(compiled, trials).plus(Request.LIBRARIES, List.of(classes)));
    Changes.Focus onTheRemainingSources =
        new Changes.Focus(
            message ->
                Changes.wordingOf(message)
                    .filter(text -> !paths.contains(message.file().orElse(""))),
            file -> true);
    // A processor that supports "*" may work on every root, and rightly has less to write now.
    Set<String> onEveryRoot =
        trials.baseline.processors().stream()
            .filter(processor -> processor.maySupport(""))
            .map(processor -> processor.id().name())
            .collect(toSet());
    return Verdict.of(
        "with " + Phrases.list(compiled) + " as class files",
        trials.changes.between(trials.baseline, varied, onTheRemainingSources).stream()
            .filter(change -> !(onEveryRoot.contains(change.processor()) && change.onlyLosesText()))
            .toList(),
        "Its users get other output when a type comes from a library, or in an incremental build."
            + " Do not rely on parameter names, Javadoc or source-only annotations of other types.");
  }
}
