package dev.ringside.audit;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Starvation;
import dev.ringside.stub.Stub;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;

/** The checks that need at most one more compilation each. */
final class RuleChecks {
  private final Lab lab;
  private final List<Finding> findings = new ArrayList<>();

  RuleChecks(Lab lab) {
    this.lab = lab;
  }

  static List<Starvation> starvationsByStar(Compilation compilation) {
    return compilation.rounds().stream()
        .flatMap(round -> round.starvations().stream())
        .filter(s -> compilation.processors().get(s.by().position() - 1).maySupport(""))
        .toList();
  }

  Verdict wrappedEnvironment() {
    if (lab.baseline.hadWrappedEnvironment()) {
      return new Verdict.NotRun("the plain compilation has a wrapped environment already");
    }
    return Verdict.of(
        "with a wrapped environment, as under Gradle and IntelliJ",
        lab.changes(lab.wrapped().snapshot()),
        "Its users' builds break in Gradle and IntelliJ. Do not cast the environment, and unwrap"
            + " it before passing it to Trees.instance.");
  }

  Verdict starvation() {
    if (lab.baseline.processors().stream().noneMatch(processor -> processor.maySupport(""))) {
      return Verdict.CLEAN;
    }
    Stub observer = Stub.observing().named(Snapshot.OWN_STUB);
    Compilation observed =
        lab.run(lab.compiler.withArrangement(Lab.adding(false, observer.get())), lab.sources)
            .compilation();
    Set<String> named = new TreeSet<>();
    for (Starvation starvation : starvationsByStar(observed)) {
      if (starvation.starved().name().equals(Snapshot.OWN_STUB)
          && !lab.provenances.get(starvation.by().position() - 1).isStub()
          && named.add(starvation.by().name())) {
        findings.add(
            new Finding(
                Check.STARVATION,
                starvation.by().name(),
                "with an observer placed last",
                "The observer was starved: " + starvation,
                "Its users' other processors silently never run. Return false when supporting *."));
      }
    }
    return new Verdict.Broken(findings);
  }

  Verdict hygiene() {
    Lab.Run wrapped = lab.wrapped();
    for (ProcessorInfo processor : lab.baseline.processors()) {
      if (!lab.provenances.get(processor.id().position() - 1).isStub()) {
        checkFiles(processor);
        checkVersion(processor);
        checkWrapped(processor.id().name(), wrapped.compilation());
      }
    }
    return findings.isEmpty() && wrapped.snapshot().outcome().equals(Snapshot.CRASHED)
        ? new Verdict.NotRun(
            "refused calls and options cannot be seen, since a wrapped environment crashes")
        : new Verdict.Broken(findings);
  }

  private void checkFiles(ProcessorInfo processor) {
    List<GeneratedFile> files =
        lab.baseline.generatedFiles().stream()
            .filter(file -> file.processorId().equals(processor.id()))
            .toList();
    report(
        processor.id().name(),
        "creates a source in the last round",
        files.stream()
            .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
            .filter(file -> lab.baseline.rounds().get(file.createdInRound() - 1).isLast())
            .toList(),
        "Its users get a warning, and code that names the type may not compile. Create the file in"
            + " an earlier round; writing it in the last is fine.");
    report(
        processor.id().name(),
        "never closes a file",
        files.stream().filter(file -> file.closedInRound().isEmpty()).toList(),
        "Its users get a file that is cut short, or not compiled. Write it in a try-with-resources.");
  }

  private void checkVersion(ProcessorInfo processor) {
    int release = lab.baseline.release();
    report(
        processor.id().name(),
        "supports a source version older than " + release,
        processor
            .supportedSourceVersion()
            .filter(
                version ->
                    Integer.parseInt(version.name().substring("RELEASE_".length())) < release)
            .stream()
            .map(SourceVersion::name)
            .toList(),
        "Its users get a warning, which fails builds with -Werror. Return"
            + " SourceVersion.latestSupported().");
  }

  private void checkWrapped(String name, Compilation wrapped) {
    report(
        name,
        "makes a call that the Filer refuses",
        wrapped.refusedCalls().stream()
            .filter(call -> call.processorId().name().equals(name))
            .map(call -> call.call() + " in round " + call.round() + ": " + call.reason())
            .toList(),
        "Its users silently lose whatever the second file would have held. Remember what was"
            + " created, and report a clash as an error.");
    for (ProcessorInfo processor : wrapped.processors()) {
      if (processor.id().name().equals(name)) {
        Set<String> undeclared = new TreeSet<>(processor.optionsRead());
        undeclared.removeAll(processor.supportedOptions());
        report(
            name,
            "reads an option that it does not declare",
            List.copyOf(undeclared),
            "Its users who set it are warned that no processor knows it. Add it to"
                + " getSupportedOptions().");
      }
    }
  }

  private void report(String processor, String rule, List<?> cases, String advice) {
    if (!cases.isEmpty()) {
      findings.add(new Finding(Check.HYGIENE, processor, rule, Phrases.list(cases), advice));
    }
  }
}
