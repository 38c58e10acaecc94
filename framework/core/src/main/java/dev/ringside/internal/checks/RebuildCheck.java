package dev.ringside.internal.checks;

import dev.ringside.internal.request.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds again as Maven does without {@code clean}, and as IntelliJ does. */
public final class RebuildCheck implements AuditCheck {
  private static final String FOR_MAVEN =
      "Its users who run Maven without clean get other output than from a clean build. Do not rely on"
          + " what an earlier build has left in the class output.";
  private static final String FOR_THE_IDE =
      "Its users who build in IntelliJ get other output than from a clean build, since it compiles only"
          + " what has changed. Give each file its originating element. For a file that lists many"
          + " types, read the old one back, and keep each entry whose type still has its annotation.";

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    List<Verdict> verdicts = new ArrayList<>(with(Tool.MAVEN, FOR_MAVEN, trials));
    if (trials.canTraceClasses()) {
      verdicts.addAll(with(Tool.IDE, FOR_THE_IDE, trials));
    }
    return new Verdict.Several(verdicts);
  }

  /** Each tool's users suffer on their own. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return false;
  }

  private static List<Verdict> with(Tool tool, String advice, Trials trials) {
    Optional<Verdict> obstacle = trials.rebuilds.obstacleFor(tool);
    if (obstacle.isPresent()) {
      return List.of(obstacle.get());
    }
    List<Verdict> findings = trials.rebuilds.with(tool, advice).findings();
    return findings.isEmpty() ? List.of(Verdict.passed()) : findings;
  }
}
