package dev.ringside.internal.checks;

import com.google.common.collect.Sets;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Looks for slips that compilers only warn of, or pass over. */
public final class HygieneCheck implements AuditCheck {
  /** A rule, the cases in which a processor breaks it, and the advice for that. */
  private record Rule(String broken, List<?> cases, String advice) {}

  @Override
  public Verdict run(Trials trials) {
    Compilation wrapped = trials.wrapped();
    List<Verdict.Violation> violations = new ArrayList<>();
    for (RecordedProcessor processor : trials.baseline.recording().processors()) {
      String name = processor.name().name();
      if (processor.role() == RecordedProcessor.Role.REAL) {
        Stream.of(
                sourcesInTheLastRound(name, trials.baseline),
                unclosedFiles(name, trials.baseline),
                oldSourceVersion(processor, trials.baseline.release()),
                refusedCalls(name, wrapped),
                undeclaredOptions(name, wrapped))
            .filter(rule -> !rule.cases().isEmpty())
            .map(r -> new Verdict.Violation(name, r.broken(), Phrases.list(r.cases()), r.advice()))
            .forEach(violations::add);
      }
    }
    return violations.isEmpty() && Ending.of(wrapped).kind() == Ending.Kind.CRASHED
        ? new Verdict.NotApplicable(
            "refused calls and options cannot be seen, since a wrapped environment crashes")
        : new Verdict.Violations(violations);
  }

  private static Rule sourcesInTheLastRound(String name, Compilation plain) {
    return new Rule(
        "creates a source in the last round",
        filesOf(name, plain)
            .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
            .filter(file -> plain.rounds().get(file.createdInRound() - 1).isLast())
            .toList(),
        "Its users get a warning, and code that names the type may not compile. Create the file in"
            + " an earlier round; writing it in the last is fine.");
  }

  private static Rule unclosedFiles(String name, Compilation plain) {
    return new Rule(
        "never closes a file",
        filesOf(name, plain).filter(file -> file.closedInRound().isEmpty()).toList(),
        "Its users get a file that is cut short, or not compiled. Write it in a try-with-resources.");
  }

  private static Rule oldSourceVersion(RecordedProcessor processor, int release) {
    return new Rule(
        "supports a source version older than " + release,
        Stream.ofNullable(processor.supportedVersion())
            .filter(version -> Integer.parseInt(version.substring("RELEASE_".length())) < release)
            .toList(),
        "Its users get a warning, which fails builds with -Werror. Return"
            + " SourceVersion.latestSupported().");
  }

  private static Rule refusedCalls(String name, Compilation wrapped) {
    return new Rule(
        "makes a call that the Filer refuses",
        Stream.of(wrapped)
            .filter(Compilation::hadWrappedEnvironment)
            .flatMap(result -> result.refusedCalls().stream())
            .filter(call -> call.processorId().name().equals(name))
            .map(call -> call.call() + " in round " + call.round() + ": " + call.reason())
            .toList(),
        "Its users silently lose whatever the second file would have held. Remember what was"
            + " created, and report a clash as an error.");
  }

  private static Rule undeclaredOptions(String name, Compilation wrapped) {
    return new Rule(
        "reads an option that it does not declare",
        wrapped.processors().stream()
            .filter(processor -> processor.id().name().equals(name))
            .flatMap(one -> Sets.difference(one.optionsRead(), one.supportedOptions()).stream())
            .toList(),
        "Its users who set it are warned that no processor knows it. Add it to"
            + " getSupportedOptions().");
  }

  private static Stream<GeneratedFile> filesOf(String name, Compilation compilation) {
    return compilation.generatedFiles().stream()
        .filter(file -> file.processorId().name().equals(name));
  }
}
