package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import java.util.List;

/** Hands the processors IntelliJ's wrapper around the environment, and Gradle's if it applies. */
public final class WrappedEnvironmentCheck implements AuditCheck {
  private static final String FOR_GRADLE =
      " Gradle's wrapper has the real one in its field delegate.";
  private static final String FOR_THE_IDE =
      " IntelliJ's proxy opens with org.jetbrains.jps.javac.APIWrappers.unwrap.";

  @Override
  public Verdict run(Trials trials) {
    if (trials.baseline.hadWrappedEnvironment()
        && trials.request.get(Request.WRAPPER_OF) != Tool.GRADLE) {
      return new Verdict.NotApplicable("the plain compilation has a wrapped environment already");
    }
    List<Change> inTheIde = changesInTheIde(trials);
    List<Change> inGradle = changesInGradle(trials);
    if (inTheIde.isEmpty()) {
      return verdict("Gradle", inGradle, FOR_GRADLE);
    } else if (inGradle.isEmpty()) {
      return verdict("IntelliJ", inTheIde, FOR_THE_IDE);
    }
    return inGradle.get(0).processor().equals(inTheIde.get(0).processor())
        ? verdict("Gradle and IntelliJ", inTheIde, FOR_GRADLE + FOR_THE_IDE)
        : new Verdict.Several(
            List.of(
                verdict("Gradle", inGradle, FOR_GRADLE),
                verdict("IntelliJ", inTheIde, FOR_THE_IDE)));
  }

  /** REBUILD's first build has the proxy too. If that changes nothing, the proxy alone does not. */
  private static List<Change> changesInTheIde(Trials trials) {
    boolean isCleared =
        trials.includes(RebuildCheck.class)
            && trials.canTraceClasses()
            && trials.rebuilds.obstacleFor(Tool.IDE).isEmpty()
            && trials.changesIn(trials.rebuilds.firstBuild(Tool.IDE)).isEmpty();
    return isCleared ? List.of() : trials.changesIn(trials.rebuilds.wrappedBy(Tool.IDE));
  }

  /** Gradle wraps only for processors that are declared as incremental. */
  private static List<Change> changesInGradle(Trials trials) {
    DeclaredToGradle declared = new DeclaredToGradle(trials);
    if (!trials.canTraceClasses() || !declared.any()) {
      return List.of();
    }
    return trials.changesIn(
        declared.all() ? trials.wrapped() : trials.rebuilds.wrappedBy(Tool.GRADLE));
  }

  private static Verdict verdict(String tools, List<Change> changes, String remedy) {
    return changes.isEmpty()
        ? Verdict.passed()
        : new Verdict.Differs(
            "with a wrapped environment, as under " + tools,
            changes,
            "Its users' builds go wrong in "
                + tools
                + ". Unwrap the environment before casting it or passing it to Trees.instance."
                + remedy,
            null,
            "the wrapper of " + tools);
  }
}
