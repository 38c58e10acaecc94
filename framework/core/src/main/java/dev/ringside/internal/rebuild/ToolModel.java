package dev.ringside.internal.rebuild;

import dev.ringside.internal.request.Tool;
import dev.ringside.result.Compilation;
import java.util.Optional;

/** A build tool, with all that it remembers of its earlier builds. It is immutable. */
interface ToolModel {
  static ToolModel of(Tool tool) {
    return switch (tool) {
      case GRADLE -> GradleModel.UNBUILT;
      case IDE -> IdeModel.UNBUILT;
      case MAVEN, NONE -> MavenModel.UNBUILT;
    };
  }

  Output output();

  Plan plan(Project project);

  /** A plan that compiles more, if the result shows that the tool would go on. */
  default Optional<Plan> widened(Project project, Plan plan, Compilation result) {
    return Optional.empty();
  }

  /** The tool once it has carried out its plan. */
  ToolModel after(Project project, Plan plan, Compilation result);

  /** Why a file of an earlier build was neither removed nor written again, as a sentence. */
  String whyItStayed(OutputFile file);
}
