package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.internal.expect.BuildExpectation;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.FixtureChecks;
import dev.ringside.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.function.Try;

/** Takes a case through its steps with each build tool, and compares each with a clean build. */
record SecondBuilds(
    Setup setup, TestCompiler compiler, List<Source> sources, List<CaseStep> steps) {
  /** Refuses tools that would build nothing. The list holds null for a test without cases. */
  static void requireWorkFor(Setup setup, List<@Nullable TestCase> cases) {
    List<BuildTool> named = List.of(setup.test().orElseThrow().buildTools());
    if (named.isEmpty()) {
      return;
    }
    // A case that cannot be read fails in its own test.
    if (cases.stream()
        .noneMatch(one ->
            one != null && Try.call(() -> !one.steps().isEmpty()).toOptional().orElse(true))) {
      throw setup.misuse(
          "names buildTools, but has no case with steps/. Add one, or remove the attribute.");
    }
    for (BuildTool tool : named) {
      if (setup.variants().stream()
          .filter(variant -> setup.obstacleTo(variant).isEmpty())
          .noneMatch(variant -> variant.bare().supportsBuildTool(tool))) {
        throw setup.misuse(
            "names "
                + tool
                + " in buildTools, which works with none of its compilers. Add JAVAC to compilers.");
      }
    }
  }

  void verify() {
    if (steps.isEmpty()) {
      return;
    }
    BuildTool[] named = setup.test().orElseThrow().buildTools();
    for (BuildTool tool : named.length == 0 ? BuildTool.values() : named) {
      if (compiler.supportsBuildTool(tool)) {
        verifyWith(tool);
      }
    }
  }

  private void verifyWith(BuildTool tool) {
    Build build = Build.with(tool, compiler).of(sources);
    for (CaseStep step : steps) {
      Build last = build;
      Build next = setup.blamingTheTest(() -> step.after(last));
      Failures.translating("In " + step.name() + ": ", () -> verify(next));
      build = next;
    }
  }

  /** Markers describe a clean build, since a second one sees only a part of the sources. */
  private void verify(Build build) {
    CompilationExpectation clean = new CompilationExpectation(build.cleanBuild().compilation());
    if (setup.test().orElseThrow().outcome() == Outcome.AS_MARKED || clean.hasMarkers()) {
      clean.matchesMarkers();
    }
    if (clean.marksAnError()) {
      new BuildExpectation(build).failsWithErrorsOfACleanBuild();
    } else {
      new BuildExpectation(build).matchesACleanBuild();
      new FixtureChecks(clean.compilation()).runIfAny();
    }
  }
}
