package dev.ringside.audit;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Lets the fixture's types arrive as they do in real builds: generated, or compiled before. */
final class TypeChecks {
  private static final int MOST_TRIED_ALONE = 2;
  private static final int MOST_HALVINGS = 5;

  /** Keeps the compiler going where every source of the fixture is taken away. */
  private static final Source NOTHING = Source.at("ringside/filler/Nothing.java", "");

  private final Lab lab;
  private final List<Unit> units;

  TypeChecks(Lab lab) {
    this.lab = lab;
    this.units = Unit.of(lab.sources);
  }

  Verdict late() {
    if (!lab.baseline.succeeded() || Unit.hasModules(lab.sources)) {
      return unfit();
    }
    // A processor cannot be offered an annotation that does not exist yet.
    List<Unit> movable =
        units.stream()
            .filter(unit -> !unit.types().isEmpty() && !unit.declared().declaresAnnotation())
            .toList();
    if (movable.isEmpty()) {
      return new Verdict.NotRun(
          "every source also declares an annotation, which cannot arrive late");
    }
    List<Unit> dependencies = new ArrayList<>(Unit.dependencies(units));
    dependencies.retainAll(Set.copyOf(movable));
    Verdict verdict =
        dependencies.isEmpty() ? Verdict.CLEAN : smallest(dependencies, this::tryLate);
    return verdict instanceof Verdict.Differs || dependencies.size() == movable.size()
        ? verdict
        : worse(verdict, tryLate(movable));
  }

  Verdict precompiled() {
    if (!lab.baseline.succeeded() || Unit.hasModules(lab.sources)) {
      return unfit();
    }
    // Processors are not run on class files, so what they are after must stay a source.
    Set<String> processed =
        lab.baseline.invocations().stream()
            .flatMap(call -> call.offered().stream())
            .filter(name -> !name.startsWith("java.lang."))
            .map(Phrases::simpleName)
            .collect(toSet());
    List<Unit> candidates =
        Unit.dependencies(units).stream()
            .filter(unit -> Collections.disjoint(unit.annotations(), processed))
            .toList();
    if (candidates.isEmpty() || lab.baseline.classFiles().isEmpty()) {
      return new Verdict.NotRun("no source depends on another that is compiled but not processed");
    }
    return smallest(candidates, this::tryPrecompiled);
  }

  private Verdict unfit() {
    return new Verdict.NotRun(
        lab.baseline.succeeded()
            ? "types cannot be moved out of a module"
            : "the fixture does not compile");
  }

  /** Tries few candidates one by one and then together, and halves many. */
  private static Verdict smallest(List<Unit> candidates, Function<List<Unit>, Verdict> trial) {
    if (candidates.size() <= MOST_TRIED_ALONE) {
      Verdict verdict = trial.apply(candidates.subList(0, 1));
      for (List<Unit> next : List.of(candidates.subList(1, candidates.size()), candidates)) {
        if (candidates.size() > 1 && !(verdict instanceof Verdict.Differs)) {
          verdict = worse(verdict, trial.apply(next));
        }
      }
      return verdict;
    }
    List<Unit> suspects = candidates;
    Verdict verdict = trial.apply(suspects);
    int mostHalvings = candidates.size() == MOST_TRIED_ALONE + 1 ? 1 : MOST_HALVINGS;
    for (int i = 0; i < mostHalvings && suspects.size() > 1; i++) {
      List<Unit> half = suspects.subList(0, suspects.size() / 2);
      Verdict narrowed = trial.apply(half);
      if (!(narrowed instanceof Verdict.Differs)) {
        half = suspects.subList(suspects.size() / 2, suspects.size());
        narrowed = trial.apply(half);
      }
      if (!(narrowed instanceof Verdict.Differs)) {
        return worse(verdict, narrowed);
      }
      suspects = half;
      verdict = narrowed;
    }
    return verdict;
  }

  /** A difference outweighs a pass, and a pass outweighs a variation that could not be made. */
  private static Verdict worse(Verdict first, Verdict second) {
    return first instanceof Verdict.NotRun || second instanceof Verdict.Differs ? second : first;
  }

  private Verdict tryLate(List<Unit> late) {
    List<Source> moved =
        late.stream()
            .map(unit -> Source.at(unit.declared().impliedPath(), unit.source().bytes()))
            .toList();
    Snapshot varied =
        lab.run(
                lab.compiler.withArrangement(Lab.adding(true, generator(moved).get())),
                without(late))
            .snapshot();
    if (varied.outcome().equals(Snapshot.FAILED)
        && varied.culprit().isEmpty()
        && failsAnyway(late, moved)) {
      return new Verdict.NotRun(
          "the compiler itself rejects " + Phrases.list(late) + " a round late");
    }
    return Verdict.of(
        "with " + Phrases.list(late) + " generated by another processor, a round late",
        lab.changes(varied),
        "Its users cannot combine it with other processors. Put off an element that names an"
            + " unresolved type to the next round, and write summaries only at the end.");
  }

  /** Whether the compilation fails even if a stub writes just what the processors should. */
  private boolean failsAnyway(List<Unit> late, List<Source> moved) {
    List<Source> all = new ArrayList<>(moved);
    lab.baseline.generatedFiles().stream()
        .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
        .forEach(file -> all.add(file.content()));
    return !lab.run(
            lab.compiler.withArrangement(real -> List.of(generator(all).get())), without(late))
        .compilation()
        .succeeded();
  }

  private Verdict tryPrecompiled(List<Unit> compiled) {
    Set<String> types = compiled.stream().flatMap(unit -> unit.types().stream()).collect(toSet());
    Set<String> paths = compiled.stream().map(unit -> unit.source().path()).collect(toSet());
    List<Source> classes =
        lab.baseline.classFiles().stream()
            .filter(file -> types.contains(Unit.topLevelTypeOf(file)))
            .toList();
    Snapshot varied =
        lab.run(lab.compiler.withLibrary(Lab.library(classes)), without(compiled)).snapshot();
    // A processor that supports "*" may work on every root, and rightly has less to write now.
    Set<String> afterAllRoots =
        lab.baseline.processors().stream()
            .filter(p -> p.maySupport(""))
            .map(p -> p.id().name())
            .collect(toSet());
    List<Change> changes =
        lab
            .changes(lab.plain.keeping(said -> !paths.contains(said.file()), file -> true), varied)
            .stream()
            .filter(
                change -> !(afterAllRoots.contains(change.processor()) && change.onlyLosesText()))
            .toList();
    return Verdict.of(
        "with " + Phrases.list(compiled) + " as class files",
        changes,
        "Its users get other output when a type comes from a library, or in an incremental build."
            + " Do not rely on parameter names, Javadoc or source-only annotations of other types.");
  }

  private static Stub generator(List<Source> sources) {
    return Stub.generating(1, sources.toArray(Source[]::new)).named(Snapshot.OWN_STUB);
  }

  private List<Source> without(List<Unit> gone) {
    List<Source> rest = new ArrayList<>(lab.sources);
    rest.removeAll(gone.stream().map(Unit::source).collect(toSet()));
    if (rest.stream().noneMatch(Source::isJava)) {
      rest.add(NOTHING);
    }
    return rest;
  }
}
