package dev.ringside.audit;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Applies Gradle's rules for incremental processors. */
final class IncrementalCheck {
  private static final String ISOLATING = "isolating";
  private static final String AGGREGATING = "aggregating";
  private static final String DYNAMIC_OPTION = "org.gradle.annotation.processing.";
  private static final String REBUILDS = "Gradle silently recompiles everything for its users. ";
  private static final int MOST_COMPILED_ALONE = 3;

  private final Lab lab;
  private final List<Finding> findings = new ArrayList<>();
  private final Set<String> isolating = new HashSet<>();

  IncrementalCheck(Lab lab) {
    this.lab = lab;
  }

  Verdict run() {
    List<ProcessorInfo> declaring =
        lab.baseline.processors().stream()
            .filter(p -> p.initialized() && !kindOf(p).isEmpty())
            .toList();
    if (declaring.isEmpty()) {
      return new Verdict.NotRun(
          "no processor is declared as incremental in " + Provenance.GRADLE_FILE);
    }
    if (!lab.wrapped().compilation().succeeded()) {
      return new Verdict.NotRun("the fixture does not compile in a wrapped environment");
    }
    Compilation wrapped = lab.wrapped().compilation();
    for (ProcessorInfo processor : declaring) {
      String name = processor.id().name();
      switch (kindOf(processor)) {
        case ISOLATING -> checkOrigins(name, wrapped);
        case AGGREGATING -> checkRetention(name, wrapped);
        default ->
            add(
                name,
                "is declared as \"" + kindOf(processor) + "\"",
                "Gradle knows no such kind.",
                REBUILDS + "Declare it as isolating, aggregating or dynamic.");
      }
    }
    if (!findings.isEmpty() || isolating.isEmpty()) {
      return new Verdict.Broken(findings);
    }
    return Unit.hasModules(lab.sources)
        ? new Verdict.NotRun(
            "the origins are right, but a module's sources cannot be compiled alone")
        : compileEachAlone(wrapped);
  }

  /** Empty if it is not incremental, which a dynamic processor may rightly choose. */
  private String kindOf(ProcessorInfo processor) {
    String declared = lab.provenances.get(processor.id().position() - 1).gradleKind();
    if (!declared.equals("dynamic")) {
      return declared;
    }
    return List.of(ISOLATING, AGGREGATING).stream()
        .filter(kind -> processor.supportedOptions().contains(DYNAMIC_OPTION + kind))
        .findFirst()
        .orElse("");
  }

  private void checkOrigins(String name, Compilation wrapped) {
    isolating.add(name);
    List<String> faulty =
        wrapped.generatedFiles().stream()
            .filter(file -> file.processorId().name().equals(name) && originTypes(file).size() != 1)
            .map(file -> file + " (origins: " + Phrases.list(originTypes(file)) + ")")
            .toList();
    if (!faulty.isEmpty()) {
      add(
          name,
          "is isolating, but a file does not stem from exactly one top-level type",
          Phrases.list(faulty),
          REBUILDS
              + "Pass one originating element, for resources too, or declare it as aggregating.");
    }
  }

  private void checkRetention(String name, Compilation wrapped) {
    Set<String> sourceOnly = new TreeSet<>();
    wrapped.invocations().stream()
        .filter(call -> call.processorId().name().equals(name))
        .forEach(call -> sourceOnly.addAll(call.offered()));
    sourceOnly.retainAll(lab.retentions.sourceOnly);
    if (!sourceOnly.isEmpty()) {
      add(
          name,
          "is aggregating, but processes annotations of SOURCE retention",
          Phrases.annotations(sourceOnly),
          REBUILDS + "Give the annotations CLASS retention, and support no others.");
    }
  }

  private Verdict compileEachAlone(Compilation wrapped) {
    List<Unit> units = Unit.of(lab.sources);
    Set<String> origins =
        wrapped.generatedFiles().stream()
            .flatMap(file -> originTypes(file).stream())
            .collect(toSet());
    List<Unit> tried =
        units.stream().filter(unit -> unit.types().stream().anyMatch(origins::contains)).toList();
    int count = units.size() < 2 ? 0 : Math.min(tried.size(), MOST_COMPILED_ALONE);
    Verdict result = Verdict.CLEAN;
    for (int i = 0; i < count; i++) {
      // From the first to the last, evenly spread.
      Verdict verdict =
          compileAlone(tried.get(i * (tried.size() - 1) / Math.max(1, count - 1)), wrapped);
      if (verdict instanceof Verdict.Differs) {
        return verdict;
      }
      result = verdict instanceof Verdict.NotRun ? verdict : result;
    }
    return result;
  }

  /** As Gradle does after a change: the other classes stay, and what stems from this one goes. */
  private Verdict compileAlone(Unit unit, Compilation wrapped) {
    Set<String> staleTypes = new HashSet<>(unit.types());
    Set<String> stalePaths = new HashSet<>();
    for (GeneratedFile file : wrapped.generatedFiles()) {
      boolean isIsolated = isolating.contains(file.processorId().name());
      if (!isIsolated || staleTypes.containsAll(originTypes(file))) {
        stalePaths.add(file.path());
        file.typeName().ifPresent(staleTypes::add);
      }
    }
    List<Source> kept =
        wrapped.classFiles().stream()
            .filter(file -> !staleTypes.contains(Unit.topLevelTypeOf(file)))
            .toList();
    List<Source> inputs = new ArrayList<>(List.of(unit.source()));
    lab.sources.stream().filter(source -> !source.isJava()).forEach(inputs::add);
    Snapshot alone =
        lab.run(lab.compiler.withWrappedEnvironment().withLibrary(Lab.library(kept)), inputs)
            .snapshot();
    if (!alone.culprit().isEmpty() && !isolating.contains(alone.culprit())) {
      // Gradle would show an aggregating processor the other types too.
      return new Verdict.NotRun(alone.culprit() + " does not let " + unit + " be compiled alone");
    }
    Snapshot before =
        lab.wrapped()
            .snapshot()
            .keeping(
                said -> false,
                file ->
                    stalePaths.contains(file.getKey()) || alone.files().containsKey(file.getKey()));
    return Verdict.of(
        "is isolating, but compiling " + unit + " alone gives another result",
        lab.changes(before, alone.keeping(said -> false, file -> true)).stream()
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

  private void add(String processor, String rule, String evidence, String advice) {
    findings.add(new Finding(Check.INCREMENTAL, processor, rule, evidence, advice));
  }
}
