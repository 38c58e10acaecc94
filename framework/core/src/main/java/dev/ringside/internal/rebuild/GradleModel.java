package dev.ringside.internal.rebuild;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Sets;
import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.internal.recording.RecordedClass;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.SeenByTool;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gradle's incremental Java compilation. It goes by the files' content, and not by their times. */
final class GradleModel implements ToolModel {
  static final GradleModel UNBUILT =
      new GradleModel(Output.EMPTY, null, Map.of(), GradleNotes.NONE);

  private final Output output;

  /** The sources of the last build that succeeded; null if Gradle has nothing to start from. */
  private final @Nullable Map<String, Source> built;

  private final Map<String, RecordedClass> traced;
  private final GradleNotes notes;
  private final Supplier<ClassGraph> graph;

  private GradleModel(
      Output output,
      @Nullable Map<String, Source> built,
      Map<String, RecordedClass> traced,
      GradleNotes notes) {
    this.output = output;
    this.built = built;
    this.traced = traced;
    this.notes = notes;
    this.graph = Lazy.of(() -> new ClassGraph(output, traced));
  }

  @Override
  public Output output() {
    return output;
  }

  @Override
  public Plan plan(Project project) {
    if (built == null) {
      return Plan.everything(
          project,
          Output.EMPTY,
          project.step() == 0 ? Plan.FIRST_BUILD : "the last build failed and changed the output");
    }
    Map<String, Source> now = project.javaSources();
    List<String> changed =
        Sets.union(built.keySet(), now.keySet()).stream()
            .filter(path -> !Objects.equals(built.get(path), now.get(path)))
            .flatMap(path -> graph.get().classesOf(path).stream())
            .collect(toCollection(ArrayList::new));
    if (changed.isEmpty()) {
      return Plan.nothing(output);
    }
    if (notes.obstacle() != null) {
      return Plan.everything(project, Output.EMPTY, notes.obstacle());
    }
    changed.addAll(GradleNotes.typesAmong(notes.aggregated()));
    ClassGraph.Reach reach = graph.get().reachOf(changed, notes::typesFrom);
    return reach.reachesEverything() != null
        ? Plan.everything(project, Output.EMPTY, reach.reachesEverything())
        : partFor(reach, now.keySet());
  }

  @Override
  public ToolModel after(Project project, Plan plan, Compilation result) {
    boolean isFull = plan.fullBuildReason() != null;
    Output now = plan.kept().after(result, project.step());
    if (!result.succeeded()) {
      return isFull ? failed(now) : takingBack(plan, result);
    }
    if (!plan.compiles()) {
      return new GradleModel(now, project.javaSources(), traced, notes);
    }
    Set<String> recompiled = new HashSet<>();
    output
        .without(file -> plan.kept().files().containsKey(file.name()))
        .files()
        .values()
        .forEach(file -> file.className().ifPresent(recompiled::add));
    return new GradleModel(
        now,
        project.javaSources(),
        ClassGraph.updated(traced, plan.kept(), result),
        (isFull ? GradleNotes.NONE : notes).after(result.recording(), recompiled));
  }

  @Override
  public String whyItStayed(OutputFile file) {
    List<String> origins =
        notes.isolated().keySet().stream()
            .filter(origin ->
                notes.filesFrom(origin).stream().anyMatch(one -> nameOf(one).equals(file.name())))
            .toList();
    if (!origins.isEmpty()) {
      return "Gradle removes it only when a change reaches its origin, "
          + Phrases.list(origins)
          + ".";
    }
    if (notes.aggregated().stream().anyMatch(one -> nameOf(one).equals(file.name()))) {
      return "Gradle compiles only when a Java source changes.";
    }
    return file.generated() == null
        ? "Gradle saw no reason to compile it again. Unless a processor changes compiled code, that is Gradle's own fault."
        : "Gradle has no origin for it, and so does not remove it.";
  }

  private static GradleModel failed(Output left) {
    return new GradleModel(left, null, Map.of(), GradleNotes.NONE);
  }

  /**
   * Gradle deletes what a failed part has generated, and puts back what it had removed. If that is
   * the old output, it will try the same changes again. A file that a processor overwrote is lost.
   */
  private GradleModel takingBack(Plan plan, Compilation result) {
    Set<String> lost = new HashSet<>();
    for (RecordedProcessor processor : result.recording().processors()) {
      for (SeenByTool.Creation file : processor.seenByTool().creations()) {
        lost.add(nameOf(file));
        if (file.typeName() != null) {
          lost.add(OutputFile.nameOfClass(file.typeName()));
        }
      }
    }
    // Of a class that javac overwrites, Gradle has a copy.
    result.classFiles().forEach(file -> lost.remove(file.path()));
    lost.retainAll(plan.kept().files().keySet());
    return lost.isEmpty() ? this : failed(output.without(file -> lost.contains(file.name())));
  }

  private Plan partFor(ClassGraph.Reach reach, Set<String> present) {
    Set<String> classes = new LinkedHashSet<>(reach.all());
    Set<SeenByTool.Creation> outdated = new HashSet<>(notes.aggregated());
    reach.changed().forEach(name -> outdated.addAll(notes.filesFrom(name)));
    Set<String> paths = new HashSet<>();
    for (Deque<String> open = new ArrayDeque<>(classes); !open.isEmpty(); ) {
      String path = graph.get().sourceOf(open.remove());
      if (!paths.add(path)) {
        continue;
      }
      // The other classes of a file are compiled too, and what stems from them is made anew.
      for (String neighbour : graph.get().classesOf(path)) {
        if (classes.add(neighbour)) {
          outdated.addAll(notes.filesFrom(neighbour));
          notes.typesFrom(neighbour).stream().filter(classes::add).forEach(open::add);
        }
      }
    }
    Set<String> toProcess = notes.typesToProcess(classes);
    toProcess.add(ClassGraph.MODULE_INFO);
    for (String name : toProcess) {
      // javac cannot be given these as classes.
      if (name.endsWith(ClassGraph.PACKAGE_INFO) || name.equals(ClassGraph.MODULE_INFO)) {
        classes.add(name);
        paths.add(graph.get().sourceOf(name));
      }
    }
    toProcess.removeAll(classes);
    Set<String> removed = new HashSet<>(paths);
    classes.forEach(name -> removed.add(OutputFile.nameOfClass(name)));
    outdated.stream()
        .filter(file -> file.typeName() == null)
        .forEach(file -> removed.add(nameOf(file)));
    return new Plan(
        Set.copyOf(Sets.intersection(paths, present)),
        List.copyOf(toProcess),
        output.without(file -> removed.contains(file.name())),
        null);
  }

  private static String nameOf(SeenByTool.Creation file) {
    return OutputNames.of(file.location(), file.path());
  }
}
