package dev.ringside.internal.golden;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.scope.UpdateBar;
import dev.ringside.result.Compilation;
import dev.ringside.source.SourceComparison;
import java.util.Optional;

/** Compares all generated files with a golden folder, or has the folder brought up to date. */
public final class GoldenCheck {
  private static final String UNDER_GRADLE =
      "\nUnder Gradle: RINGSIDE_UPDATE=true gradle test --rerun --tests '*'";

  private GoldenCheck() {}

  public static void run(
      Compilation compilation, GoldenFolder folder, SourceComparison comparison) {
    GoldenOutput output = GoldenOutput.of(compilation, comparison);
    if (UpdateBar.updatesAreOn()) {
      GoldenUpdates.update(compilation, folder, output);
      return;
    }
    Optional<GoldenFiles> stored = folder.read();
    if (stored.isEmpty()) {
      throw Unmet.ofGoldens(
          "Expected golden files in "
              + folder
              + ", but there is no such folder. Run with -Dringside.update=true to create it."
              + UNDER_GRADLE
              + "\n\n"
              + compilation.transcript(),
          null,
          compilation);
    }
    GoldenDiff diff = new GoldenDiff(output, stored.get());
    if (!diff.isEmpty()) {
      throw Unmet.ofGoldens(
          "Expected the generated files to match the golden files in "
              + folder
              + ".\n"
              + diff.problems()
              + "\nIf the new output is right, run with -Dringside.update=true."
              + UNDER_GRADLE,
          diff.firstDifference(),
          compilation);
    }
  }
}
