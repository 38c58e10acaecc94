package dev.ringside.internal.rebuild;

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

  boolean compiles() {
    return !sources.isEmpty() || !classes.isEmpty();
  }
}
