package dev.ringside.internal.rebuild;

import static javax.tools.StandardLocation.CLASS_OUTPUT;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.request.Fixture;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a tool decides to do in one build.
 *
 * @param sources the paths of the sources to compile
 * @param classes the compiled types to process again
 * @param kept the output as the compiler finds it
 * @param fullBuildReason null unless the tool gives up on compiling only a part
 */
record Plan(
    Set<String> sources, List<String> classes, Output kept, @Nullable String fullBuildReason) {
  static final String FIRST_BUILD = "there is no earlier build";

  static Plan everything(Project project, Output kept, String reason) {
    return new Plan(project.javaSources().keySet(), List.of(), kept, reason);
  }

  static Plan nothing(Output kept) {
    return new Plan(Set.of(), List.of(), kept, null);
  }

  /** Whether the tool's copy of a project's resource is still there when the compiler starts. */
  boolean keepsResource(Source file) {
    return new Fixture(List.of(file))
        .resources().stream()
            .allMatch(copy -> kept.files().containsKey(OutputNames.of(CLASS_OUTPUT, copy.path())));
  }

  boolean compiles() {
    return !sources.isEmpty() || !classes.isEmpty();
  }
}
