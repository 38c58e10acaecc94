package dev.ringside.internal.checks;

/** Hands the processors a wrapper around the environment, as Gradle and IntelliJ do. */
public final class WrappedEnvironmentCheck implements AuditCheck {
  @Override
  public Verdict run(Trials trials) {
    if (trials.baseline.hadWrappedEnvironment()) {
      return new Verdict.NotApplicable("the plain compilation has a wrapped environment already");
    }
    return Verdict.of(
        "with a wrapped environment, as under Gradle and IntelliJ",
        trials.changesIn(trials.wrapped()),
        "Its users' builds break in Gradle and IntelliJ. Do not cast the environment, and unwrap"
            + " it before passing it to Trees.instance.");
  }
}
