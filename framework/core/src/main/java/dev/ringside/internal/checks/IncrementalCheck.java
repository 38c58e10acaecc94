package dev.ringside.internal.checks;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Invocation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Applies Gradle's rules for incremental processors. */
public final class IncrementalCheck implements AuditCheck {
  private static final String REBUILDS = "Gradle silently recompiles everything for its users. ";
  private static final int MOST_COMPILED_ALONE = 3;

  @Override
  public Verdict run(Trials trials) {
    Map<String, String> kinds = new LinkedHashMap<>();
    for (RecordedProcessor processor : trials.baseline.recording().processors()) {
      String kind = GradleDeclarations.kindOf(processor, trials.request);
      if (processor.initialized() && !kind.isEmpty()) {
        kinds.put(processor.name().name(), kind);
      }
    }
    if (kinds.isEmpty()) {
      return new Verdict.NotApplicable(
          "no processor is declared as incremental in " + GradleDeclarations.FILE);
    }
    if (!trials.wrapped().succeeded()) {
      return new Verdict.NotApplicable("the fixture does not compile in a wrapped environment");
    }
    List<Verdict.Violation> violations = new ArrayList<>();
    kinds.forEach(
        (name, kind) -> violation(name, kind, trials.wrapped()).ifPresent(violations::add));
    Set<String> isolating = Maps.filterValues(kinds, GradleDeclarations.ISOLATING::equals).keySet();
    if (!violations.isEmpty() || isolating.isEmpty()) {
      return new Verdict.Violations(violations);
    }
    return SourceOutline.hasModules(trials.sources)
        ? new Verdict.NotApplicable(
            "the origins are right, but a module's sources cannot be compiled alone")
        : compileEachAlone(isolating, trials);
  }

  private static Optional<Verdict.Violation> violation(
      String name, String kind, Compilation wrapped) {
    return switch (kind) {
      case GradleDeclarations.ISOLATING -> wrongOrigins(name, wrapped);
      case GradleDeclarations.AGGREGATING -> wrongRetention(name, wrapped);
      default ->
          Optional.of(
              new Verdict.Violation(
                  name,
                  "is declared as \"" + kind + "\"",
                  "Gradle knows no such kind.",
                  REBUILDS + "Declare it as isolating, aggregating or dynamic."));
    };
  }

  private static Optional<Verdict.Violation> wrongOrigins(String name, Compilation wrapped) {
    List<String> faulty =
        wrapped.generatedFiles().stream()
            .filter(file -> file.processorId().name().equals(name) && originTypes(file).size() != 1)
            .map(file -> file + " (origins: " + Phrases.list(originTypes(file)) + ")")
            .toList();
    return faulty.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Verdict.Violation(
                name,
                "is isolating, but a file does not stem from exactly one top-level type",
                Phrases.list(faulty),
                REBUILDS
                    + "Pass one originating element, for resources too, or declare it as"
                    + " aggregating."));
  }

  private static Optional<Verdict.Violation> wrongRetention(String name, Compilation wrapped) {
    Set<String> sourceOnly = new TreeSet<>();
    for (Invocation call : wrapped.invocations()) {
      if (call.processorId().name().equals(name)) {
        RecordedRound round = wrapped.recording().rounds().get(call.round() - 1);
        sourceOnly.addAll(Sets.intersection(call.offered(), round.sourceOnlyAnnotations()));
      }
    }
    return sourceOnly.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Verdict.Violation(
                name,
                "is aggregating, but processes annotations of SOURCE retention",
                Phrases.annotations(sourceOnly),
                REBUILDS + "Give the annotations CLASS retention, and support no others."));
  }

  private static Verdict compileEachAlone(Set<String> isolating, Trials trials) {
    List<SourceOutline> all = SourceOutline.of(trials.sources);
    Set<String> origins =
        trials.wrapped().generatedFiles().stream()
            .flatMap(file -> originTypes(file).stream())
            .collect(toSet());
    List<SourceOutline> tried =
        all.stream().filter(one -> one.types().stream().anyMatch(origins::contains)).toList();
    int count = all.size() < 2 ? 0 : Math.min(tried.size(), MOST_COMPILED_ALONE);
    Verdict result = Verdict.passed();
    for (int i = 0; i < count; i++) {
      int evenlySpread = i * (tried.size() - 1) / Math.max(1, count - 1);
      Verdict verdict = compileAlone(tried.get(evenlySpread), isolating, trials);
      if (verdict instanceof Verdict.Differs) {
        return verdict;
      }
      result = verdict instanceof Verdict.NotApplicable ? verdict : result;
    }
    return result;
  }

  /**
   * As Gradle does after a change: the other classes stay, and what stems from this source goes.
   */
  private static Verdict compileAlone(SourceOutline changed, Set<String> isolating, Trials trials) {
    Compilation wrapped = trials.wrapped();
    Set<String> staleTypes = new HashSet<>(changed.types());
    Set<String> compared = new HashSet<>();
    for (GeneratedFile file : wrapped.generatedFiles()) {
      boolean isIsolated = isolating.contains(file.processorId().name());
      if (!isIsolated || staleTypes.containsAll(originTypes(file))) {
        compared.add(file.path());
        file.typeName().ifPresent(staleTypes::add);
      }
    }
    List<Source> kept =
        wrapped.classFiles().stream()
            .filter(file -> !staleTypes.contains(SourceOutline.topLevelTypeOf(file)))
            .toList();
    Compilation alone =
        trials.compile(
            trials
                .request
                .with(Request.FILES, List.of(changed.source()))
                .plus(Request.FILES, trials.sources.stream().filter(not(Source::isJava)).toList())
                .with(Request.WRAPS_ENVIRONMENT, true)
                .plus(Request.LIBRARIES, List.of(kept)));
    String culprit = Ending.of(alone).culprit();
    if (!culprit.isEmpty() && !isolating.contains(culprit)) {
      // Gradle would show an aggregating processor the other types too.
      return new Verdict.NotApplicable(culprit + " does not let " + changed + " be compiled alone");
    }
    alone.generatedFiles().forEach(file -> compared.add(file.path()));
    Changes.Focus onThoseFiles =
        new Changes.Focus(message -> Optional.empty(), file -> compared.contains(file.path()));
    return Verdict.of(
        "is isolating, but compiling " + changed + " alone gives another result",
        trials.changes.between(wrapped, alone, onThoseFiles).stream()
            .filter(change -> isolating.contains(change.processor()))
            .toList(),
        "Its users get wrong output from incremental builds. Derive each file from its one"
            + " originating type alone, or declare the processor as aggregating.");
  }

  private static Set<String> originTypes(GeneratedFile file) {
    Set<String> types = new TreeSet<>();
    file.origins().forEach(origin -> types.add(origin.topLevel()));
    return types;
  }
}
