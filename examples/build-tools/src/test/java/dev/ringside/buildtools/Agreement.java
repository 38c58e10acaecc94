package dev.ringside.buildtools;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Takes {@link Build} through the steps that a real tool took, and compares the two. */
final class Agreement {
  private Agreement() {}

  /** One test for each sequence. */
  static Stream<DynamicTest> tests(BuildTool tool, Map<Sequence, List<RealTool.Step>> played) {
    return played.entrySet().stream()
        .map(one ->
            dynamicTest(one.getKey().name(), () -> check(tool, one.getKey(), one.getValue())));
  }

  private static void check(BuildTool tool, Sequence sequence, List<RealTool.Step> steps) {
    Outcome first = steps.getFirst().rebuilt();
    assertThat(first.succeeded()).as("%s compiles:%n%s", sequence.name(), first.log()).isTrue();
    assertThat(first.output().keySet())
        .as("%s generates something", sequence.name())
        .anyMatch(path -> !path.endsWith(".class"));
    Build build = Build.with(tool, sequence.setup().compiler()).of(sequence.states().getFirst());
    for (int step = 0; step < steps.size(); step++) {
      build = step == 0 ? build : next(build, sequence, step);
      RealTool.Step real = steps.get(step);
      List<String> differences =
          between(real.rebuilt().comparable(tool), outcomeOf(build).comparable(tool));
      if (step > 0) {
        Build judged = build;
        Throwable objection = catchThrowable(() -> assertThat(judged).matchesACleanBuild());
        if (real.matchesACleanBuild() != (objection == null)) {
          differences.add("The model's verdict is wrong: " + objection);
        }
      }
      if (!differences.isEmpty()) {
        throw new AssertionError(
            "In %s the model differs from the real tool.%n%s%n%nThe model: %s%n%s%n%nThe tool:%n%s"
                .formatted(
                    sequence.name(),
                    String.join("\n", differences),
                    build,
                    build.compilation().messages(),
                    real.rebuilt().log()));
      }
    }
  }

  private static Build next(Build build, Sequence sequence, int step) {
    Build.Step change =
        build.deleting(sequence.deleted(step).stream().map(Source::path).toArray(String[]::new));
    for (Source file : sequence.written(step)) {
      change = sequence.has(step - 1, file.path()) ? change.editing(file) : change.adding(file);
    }
    return change.rebuild();
  }

  private static Outcome outcomeOf(Build build) {
    return new Outcome(
        build.succeeded(),
        build.fullBuildReason().isPresent(),
        build.compilation().classFiles().stream()
            .map(Source::path)
            .collect(toCollection(TreeSet::new)),
        Outcome.outputOf(build.sourceOutput(), build.classOutput()),
        build.toString());
  }

  private static List<String> between(Outcome real, Outcome model) {
    List<String> differences = new ArrayList<>();
    note(differences, "Succeeded", real.succeeded(), model.succeeded());
    note(differences, "Recompiled everything", real.wasFull(), model.wasFull());
    note(differences, "Compiled", real.compiled(), model.compiled());
    Set<String> paths = new TreeSet<>(real.output().keySet());
    paths.addAll(model.output().keySet());
    for (String path : paths) {
      note(differences, path, shown(real.output().get(path)), shown(model.output().get(path)));
    }
    return differences;
  }

  private static String shown(Source file) {
    if (file == null) {
      return "no such file";
    }
    return file.path().endsWith(".class")
        ? "a class with the hash " + Arrays.hashCode(file.bytes())
        : file.text();
  }

  private static void note(List<String> differences, String subject, Object real, Object model) {
    if (!real.equals(model)) {
      differences.add("%s%n  real:  %s%n  model: %s".formatted(subject, real, model));
    }
  }
}
