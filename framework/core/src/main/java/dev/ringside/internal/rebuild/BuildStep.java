package dev.ringside.internal.rebuild;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.collect.Sets;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One build of a project by one tool, from which further ones can start. It is immutable. */
public final class BuildStep {
  private final Builder builder;
  private final Project project;
  private final Plan plan;
  private final Compilation compilation;
  private final ToolModel tool;
  private final List<String> removed;
  private final String edit;
  private final boolean hasCalledAProcessor;
  private final Supplier<BuildStep> clean;

  /**
   * What stays the same from build to build.
   *
   * @param request all but the files
   */
  public record Builder(Tool tool, Request request, Function<Request, Compilation> compiler) {
    public BuildStep buildAnew(List<Source> files) {
      return new BuildStep(this, null, Project.of(files), "the first build");
    }
  }

  private BuildStep(Builder builder, @Nullable BuildStep last, Project project, String edit) {
    ToolModel before = last == null ? ToolModel.of(builder.tool()) : last.tool;
    this.builder = builder;
    this.project = project;
    this.edit = edit;
    Optional<Plan> wider = Optional.of(before.plan(project));
    Plan planned;
    Compilation result;
    do {
      planned = wider.get();
      Request request = requestFor(builder, project, planned);
      result =
          last == null || planned.compiles()
              ? builder.compiler().apply(request)
              : withoutTheCompiler(request, last.compilation);
      wider = before.widened(project, planned, result);
    } while (wider.isPresent());
    this.plan = planned;
    this.compilation = result;
    this.tool = before.after(project, plan, compilation);
    this.removed =
        List.copyOf(
            Sets.difference(before.output().files().keySet(), plan.kept().files().keySet()));
    this.hasCalledAProcessor =
        compilation.calledAProcessor() || (last != null && last.hasCalledAProcessor);
    this.clean = Lazy.of(() -> builder.buildAnew(project.files()));
  }

  public BuildStep next(Edit change) {
    return new BuildStep(builder, this, project.after(change), change.describe(project.files()));
  }

  /** A first build of the same files by the same tool. */
  public BuildStep clean() {
    return clean.get();
  }

  public Tool tool() {
    return builder.tool();
  }

  /** How many builds came before. */
  public int number() {
    return project.step();
  }

  public List<Source> files() {
    return project.files();
  }

  public Compilation compilation() {
    return compilation;
  }

  public Output output() {
    return tool.output();
  }

  public List<String> recompiled() {
    return plan.sources().stream().sorted().toList();
  }

  public List<String> reprocessed() {
    return plan.classes().stream().sorted().toList();
  }

  /** What the tool removed before it compiled, whether or not that was then written again. */
  public List<String> removed() {
    return removed;
  }

  public Optional<String> fullBuildReason() {
    return Optional.ofNullable(plan.fullBuildReason());
  }

  /** Whether this build or an earlier one did. */
  public boolean hasCalledAProcessor() {
    return hasCalledAProcessor;
  }

  /** For example "edit A.java, delete B.java". */
  public String change() {
    return edit;
  }

  /** For example "Gradle's step 2 (edit A.java)". */
  public String title() {
    return tool() + (number() == 0 ? "'s first build" : "'s step " + number() + " (" + edit + ")");
  }

  /** What the tool did, in a few lines. */
  public String summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        fullBuildReason()
            .map(reason -> "Recompiled: everything, since " + reason)
            .orElse("Recompiled: " + Phrases.list(recompiled())));
    if (!plan.classes().isEmpty()) {
      lines.add("Processed again as class files: " + Phrases.list(reprocessed()));
    }
    lines.add("Removed beforehand: " + Phrases.list(removed));
    return String.join("\n", lines);
  }

  /** Whether the compiler found a file of this name in the output. */
  boolean startedWith(String name) {
    return plan.kept().files().containsKey(name);
  }

  String whyItStayed(OutputFile file) {
    return tool.whyItStayed(file);
  }

  private static Request requestFor(Builder builder, Project project, Plan plan) {
    return builder
        .tool()
        .applyTo(builder.request())
        .with(
            Request.FILES,
            project.files().stream()
                .filter(file ->
                    file.isJava()
                        ? plan.sources().contains(file.path())
                        : builder.tool() == Tool.GRADLE || plan.keepsResource(file))
                .toList())
        .with(Request.CLASSES_TO_PROCESS, plan.classes())
        .with(Request.OLD_SOURCE_OUTPUT, plan.kept().in(SOURCE_OUTPUT))
        .with(Request.OLD_CLASS_OUTPUT, plan.kept().in(CLASS_OUTPUT));
  }

  private static Compilation withoutTheCompiler(Request request, Compilation last) {
    Leftovers old =
        new Leftovers(
            request.get(Request.OLD_SOURCE_OUTPUT), request.get(Request.OLD_CLASS_OUTPUT));
    return Compilation.of(request, Recording.ofNoWork(last.compiler(), last.release(), old));
  }
}
