package dev.ringside.internal.checks;

import com.google.common.collect.Sets;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.recording.Deferred;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.RefusedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Looks for slips that compilers only warn of, or pass over. */
public final class HygieneCheck implements AuditCheck {
  /**
   * A rule, and the cases in which a processor breaks it.
   *
   * @param subjects the cases, in words that are the same in every run
   */
  private record Rule(
      String broken, List<String> subjects, List<String> cases, Harm harm, String advice) {
    Rule(String broken, Stream<?> cases, Harm harm, String advice) {
      this(broken, cases.map(Object::toString).toList(), harm, advice);
    }

    Rule(String broken, List<String> cases, Harm harm, String advice) {
      this(broken, cases, cases, harm, advice);
    }

    Verdict.Violation brokenBy(String processor) {
      return new Verdict.Violation(
          processor, broken, Phrases.list(cases), advice, harm, null, subjects);
    }
  }

  /** Why the Filer refuses a call. */
  private enum Refusal {
    SECOND_CREATION(
        "creates a file that the Filer refuses, since it exists",
        "Its users silently lose whatever the second file would have held. Remember what was"
            + " created, and report a clash as an error."),
    READING_ITS_OUTPUT(
        "reads a resource that the Filer refuses, since it was written in this compilation",
        "Its users get output that is made without the file's content. Read a resource before it"
            + " is created, and keep in memory what later rounds need."),
    BAD_READ(
        "reads a resource that the Filer refuses for its name or location",
        "Its users get output that is made without the file's content. Give a relative name with"
            + " slashes and no dot segments, in a location that the compiler supports."),
    BAD_CREATION(
        "creates a file that the Filer refuses for its name or location",
        "Its users silently get no such file. Give a legal type name, or a relative path in an"
            + " output location, and report a failure as an error.");

    private final String rule;
    private final String advice;

    Refusal(String rule, String advice) {
      this.rule = rule;
      this.advice = advice;
    }

    /** The Filer has one exception for all, so only the words of javac and ECJ tell them apart. */
    static Refusal of(RefusedCall call) {
      boolean isTaken = call.reason().matches("(?is).*(reopen|recreate|already).*");
      if (call.call().startsWith("getResource")) {
        return isTaken ? READING_ITS_OUTPUT : BAD_READ;
      }
      return isTaken ? SECOND_CREATION : BAD_CREATION;
    }
  }

  @Override
  public Verdict run(Trials trials) {
    Compilation wrapped = trials.wrapped();
    List<Verdict.Violation> violations = new ArrayList<>();
    for (RecordedProcessor processor : trials.baseline.recording().processors()) {
      String name = processor.name().name();
      if (processor.role() == RecordedProcessor.Role.REAL) {
        Stream.concat(
                Stream.of(
                    sourcesInTheLastRound(name, trials.baseline),
                    unclosedFiles(name, trials.baseline),
                    symbolsLeftDeferred(processor, trials.baseline),
                    oldSourceVersion(processor, trials.baseline.release()),
                    undeclaredOptions(name, wrapped)),
                Stream.of(Refusal.values()).map(kind -> refusedCalls(name, kind, wrapped)))
            .filter(rule -> !rule.cases().isEmpty())
            .forEach(rule -> violations.add(rule.brokenBy(name)));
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
            // Neither KSP nor kapt's folder for Kotlin has a round that is too late.
            .filter(file -> plain.recording().hasClaims() && !file.content().isKotlin())
            .filter(file -> plain.rounds().get(file.createdInRound() - 1).isLast()),
        Harm.NUISANCE,
        "Its users get a warning, and code that names the type may not compile. Create the file in"
            + " an earlier round; writing it in the last is fine.");
  }

  private static Rule unclosedFiles(String name, Compilation plain) {
    return new Rule(
        "never closes a file",
        filesOf(name, plain).filter(file -> file.closedInRound().isEmpty()),
        Harm.WRONG_OUTPUT,
        "Its users may get a file that is cut short, or not compiled. Write it in a try-with-resources.");
  }

  /** Only if the fixture compiles is it certain that there was nothing left to wait for. */
  private static Rule symbolsLeftDeferred(RecordedProcessor processor, Compilation plain) {
    return new Rule(
        "defers a symbol and never processes it",
        plain.succeeded() && !plain.classFiles().isEmpty()
            ? Deferred.leftByEachIn(plain.recording()).getOrDefault(processor.name(), List.of())
            : List.of(),
        Harm.WRONG_OUTPUT,
        "Its users get a build that succeeds without the output for it. Defer a symbol only while it is not valid.");
  }

  private static Rule oldSourceVersion(RecordedProcessor processor, int release) {
    return new Rule(
        "supports a source version older than the compilation's",
        List.of(),
        Stream.ofNullable(processor.supportedVersion())
            .filter(version -> Integer.parseInt(version.substring("RELEASE_".length())) < release)
            .map(version -> version + ", but the release is " + release)
            .toList(),
        Harm.NUISANCE,
        "Its users get a warning, which fails builds with -Werror. Return"
            + " SourceVersion.latestSupported().");
  }

  private static Rule refusedCalls(String name, Refusal kind, Compilation wrapped) {
    List<RefusedCall> calls =
        Stream.of(wrapped)
            .filter(Compilation::hadWrappedEnvironment)
            .flatMap(result -> result.refusedCalls().stream())
            .filter(call -> call.processorId().name().equals(name) && Refusal.of(call) == kind)
            .toList();
    return new Rule(
        kind.rule,
        calls.stream().map(RefusedCall::call).distinct().toList(),
        calls.stream()
            .map(call -> call.call() + " in round " + call.round() + ": " + call.reason())
            .toList(),
        Harm.WRONG_OUTPUT,
        kind.advice);
  }

  private static Rule undeclaredOptions(String name, Compilation wrapped) {
    return new Rule(
        "reads an option that it does not declare",
        wrapped.processors().stream()
            .filter(processor -> processor.id().name().equals(name))
            // KSP's processors cannot declare options, and kapt never warns of its own.
            .filter(processor -> wrapped.recording().hasClaims())
            .flatMap(one -> Sets.difference(one.optionsRead(), one.supportedOptions()).stream())
            .filter(key ->
                !(key.equals(Engines.KOTLIN_GENERATED) && wrapped.compiler().equals(Engines.KAPT))),
        Harm.NUISANCE,
        "Its users who set it are warned that no processor knows it. Add it to"
            + " getSupportedOptions().");
  }

  private static Stream<GeneratedFile> filesOf(String name, Compilation compilation) {
    return compilation.generatedFiles().stream()
        .filter(file -> file.processorId().name().equals(name));
  }
}
