package dev.ringside.internal.checks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ringside.internal.text.Phrases;
import java.util.List;
import java.util.TreeMap;

/** Looks for generated code that needs what the test has, but the processor's users have not. */
public final class DependenciesCheck implements AuditCheck {
  private static final String ADVICE =
      "Its users get generated code that does not compile or run. Generate code that does without"
          + " it, or name what they have with withRuntimeClassPath.";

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
    List<UsersClassPath.Need> needs = users.unmetNeeds();
    if (needs.stream().anyMatch(UsersClassPath.Need::canBeTakenAway)) {
      // Many processors use a library only if it is there.
      needs = users.unmetNeedsOf(trials.compile(users.request()));
    }
    return new Verdict.Violations(
        needs.stream()
            .collect(
                groupingBy(need -> need.library() + " " + need.processor(), TreeMap::new, toList()))
            .values()
            .stream()
            .map(same -> violation(same, trials))
            .toList());
  }

  private static Verdict.Violation violation(List<UsersClassPath.Need> needs, Trials trials) {
    UsersClassPath.Need first = needs.get(0);
    List<String> types =
        needs.stream()
            .filter(need -> need.file().equals(first.file()))
            .map(UsersClassPath.Need::type)
            .toList();
    return new Verdict.Violation(
        first.processor(),
        "generates code that needs " + first.library(),
        first.file() + " names " + Phrases.list(types),
        ADVICE,
        Harm.BROKEN_BUILD,
        null);
  }
}
