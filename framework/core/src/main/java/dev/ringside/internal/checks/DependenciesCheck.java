package dev.ringside.internal.checks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ringside.internal.checks.UsersClassPath.Need;
import dev.ringside.internal.request.UnportableException;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks for generated code that needs what the test has, but the processor's users have not. */
public final class DependenciesCheck implements AuditCheck {
  private static final int TO_SHRINK = 1;
  private static final String ADVICE =
      "Its users get generated code that does not compile or run. Generate code that does without"
          + " it, or name what they have with withRuntimeClassPath.";

  /** A processor may note in a static field which types exist. */
  @Override
  public boolean needsFreshClasses() {
    return true;
  }

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    return Workbench.obstacleIn(trials).orElseGet(() -> findNeeds(trials));
  }

  private static Verdict findNeeds(Trials trials) {
    if (Judge.outputOf(trials.baseline).stream().noneMatch(file -> file.content().isJava())) {
      return new Verdict.NotApplicable("no source is generated");
    }
    UsersClassPath users = new UsersClassPath(trials);
    if (!users.isKnown()) {
      return new Verdict.NotApplicable("the javac of the tests' JVM cannot parse the sources");
    }
    List<Need> needs = users.unmetNeeds();
    if (needs.stream().anyMatch(Need::canBeTakenAway)) {
      // Many processors use a library only if it is there.
      needs = users.unmetNeedsWithout(trials.compile(users.request()));
    }
    if (needs.stream().anyMatch(Need::canBeTakenAway)) {
      needs = inANewJvm(trials, users).orElse(needs);
    }
    Collection<List<Need>> causes =
        needs.stream()
            .collect(
                groupingBy(need -> need.library() + " " + need.processor(), TreeMap::new, toList()))
            .values();
    Verdict unshrunk =
        new Verdict.Violations(causes.stream().map(same -> violation(same, null)).toList());
    Verdict shrunk =
        causes.isEmpty() ? unshrunk : trials.onTheWorkbench(bench -> shrunk(causes, users, bench));
    return shrunk instanceof Verdict.Violations ? shrunk : unshrunk;
  }

  private static Optional<List<Need>> inANewJvm(Trials trials, UsersClassPath users) {
    try {
      return Trials.withoutStaticState(users.request())
          .map(trials::compile)
          .filter(Compilation::succeeded)
          .map(users::unmetNeedsWithout);
    } catch (UnportableException staysHere) {
      return Optional.empty();
    }
  }

  private static Verdict shrunk(
      Collection<List<Need>> causes, UsersClassPath users, Workbench bench) {
    Shrinker shrinker = new Shrinker(bench, new Allowance(bench.trials, TO_SHRINK));
    List<Verdict.Violation> violations = new ArrayList<>();
    for (List<Need> same : causes) {
      Need first = same.get(0);
      Reaction fault =
          new Reaction(
              Reaction.Kind.BROKEN, first.processor(), first.library(), "", "", first.file());
      Function<Rewrite, Reaction> attempt =
          rewrite ->
              bench
                  .compile(bench.request, List.of(rewrite))
                  .filter(
                      varied -> varied.succeeded() && users.unmetNeedsOf(varied).contains(first))
                  .map(varied -> fault)
                  .orElse(Reaction.of(Reaction.Kind.PASSED));
      List<Source> files = shrinker.smallest(fault, attempt).rewrite().files();
      violations.add(violation(same, new Sample(files, List.of(), List.of())));
    }
    return new Verdict.Violations(violations);
  }

  private static Verdict.Violation violation(List<Need> needs, @Nullable Sample sample) {
    Need first = needs.get(0);
    List<String> types =
        needs.stream().filter(need -> need.file().equals(first.file())).map(Need::type).toList();
    return new Verdict.Violation(
        first.processor(),
        "generates code that needs " + first.library(),
        first.file() + " names " + Phrases.list(types),
        ADVICE,
        Harm.BROKEN_BUILD,
        sample);
  }
}
