package dev.ringside.internal.rebuild;

import static java.util.stream.Collectors.toSet;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.generated.StableText;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.internal.recording.RecordedClass;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.SeenByTool;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * IntelliJ's own build. It keeps a list of outputs for each source, and removes them before it
 * compiles that source again. A generated file is listed under those of its origins that were
 * compiled with it, and sources that share an output are always compiled together.
 */
final class IdeModel implements ToolModel {
  static final IdeModel UNBUILT =
      new IdeModel(Output.EMPTY, ImmutableSetMultimap.of(), Map.of(), Set.of());

  private final Output output;

  /** The names of the outputs, by the path of an input or of a generated source. */
  private final ImmutableSetMultimap<String, String> outputsBySource;

  private final Map<String, RecordedClass> traced;

  /** The sources of a compilation that failed. */
  private final Set<String> stillDirty;

  private final Supplier<ClassGraph> graph;

  private IdeModel(
      Output output,
      ImmutableSetMultimap<String, String> outputsBySource,
      Map<String, RecordedClass> traced,
      Set<String> stillDirty) {
    this.output = output;
    this.outputsBySource = outputsBySource;
    this.traced = traced;
    this.stillDirty = stillDirty;
    this.graph = Lazy.of(() -> new ClassGraph(output, traced));
  }

  @Override
  public Output output() {
    return output;
  }

  @Override
  public Plan plan(Project project) {
    return planFor(project, stillDirty);
  }

  /** Whether a generated constant changes is known only once its file is written again. */
  @Override
  public Optional<Plan> widened(Project project, Plan plan, Compilation result) {
    Set<String> users =
        result.generatedFiles().stream()
            .filter(this::replacesAnotherText)
            .flatMap(file -> graph.get().classesOf(file.path()).stream())
            .flatMap(name -> graph.get().usersOfConstantsOf(name).stream())
            .map(graph.get()::sourceOf)
            .filter(project.javaSources()::containsKey)
            .collect(toSet());
    return !result.succeeded() || plan.sources().containsAll(users)
        ? Optional.empty()
        : Optional.of(planFor(project, Sets.union(plan.sources(), users)));
  }

  private boolean replacesAnotherText(GeneratedFile file) {
    OutputFile old = output.files().get(OutputNames.of(file.location(), file.path()));
    return old != null
        && !Arrays.equals(StableText.of(old.content()), StableText.of(file.content()));
  }

  private Plan planFor(Project project, Set<String> alsoDirty) {
    List<String> changed =
        Sets.union(project.touchedSources(), alsoDirty).stream()
            .flatMap(path -> graph.get().classesOf(path).stream())
            .toList();
    List<String> added = changed.stream().filter(name -> !graph.get().knows(name)).toList();
    ClassGraph.Reach reach =
        graph
            .get()
            .reachOf(
                Sets.union(new LinkedHashSet<>(changed), graph.get().usersOfNamesakes(added)),
                name -> Sets.union(classesGeneratedFrom(name), graph.get().relaysOf(name)));
    String reason = project.step() == 0 ? Plan.FIRST_BUILD : reach.reachesEverything();
    Set<String> present = project.javaSources().keySet();
    Set<String> dirty = new HashSet<>(reason == null ? alsoDirty : present);
    dirty.addAll(project.touchedSources());
    reach.all().forEach(name -> dirty.add(graph.get().sourceOf(name)));

    Set<String> removed = new HashSet<>();
    Set<String> compiled = new HashSet<>();
    Set<String> seen = new HashSet<>();
    for (Deque<String> open = new ArrayDeque<>(dirty); !open.isEmpty(); ) {
      String path = open.remove();
      if (seen.add(path)) {
        boolean isInput = present.contains(path) || project.touched().contains(path);
        // A generated source is no input. It is made again only through its origins.
        if (isInput || outputsBySource.inverse().containsKey(path)) {
          removed.addAll(outputsBySource.get(path));
          open.addAll(outputsBySource.get(path));
        }
        open.addAll(outputsBySource.inverse().get(path));
        if (present.contains(path)) {
          compiled.add(path);
        }
      }
    }
    Output kept =
        output.without(file ->
            removed.contains(file.name())
                || (file.location() == CLASS_OUTPUT
                    && file.isResource()
                    && project.touchedResource(file.content().path())));
    List<Source> toCopy =
        project.resources().stream()
            .filter(file ->
                project.touchedResource(file.path())
                    || !kept.files().containsKey(OutputNames.of(CLASS_OUTPUT, file.path())))
            .toList();
    return new Plan(compiled, List.of(), kept.withResources(toCopy, project.step()), reason);
  }

  @Override
  public ToolModel after(Project project, Plan plan, Compilation result) {
    SetMultimap<String, String> outputs = LinkedHashMultimap.create(outputsBySource);
    outputs.values().removeIf(name -> !plan.kept().files().containsKey(name));
    Set<String> compiledTogether = new HashSet<>(plan.sources());
    result.generatedFiles().forEach(file -> compiledTogether.add(file.path()));
    for (RecordedClass one : result.recording().classes()) {
      outputs.put(one.source(), OutputFile.nameOfClass(one.name()));
    }
    Map<String, RecordedClass> known = new HashMap<>(traced);
    result.recording().classes().forEach(one -> known.put(one.name(), one));
    for (RecordedProcessor processor : result.recording().processors()) {
      for (SeenByTool.Creation file : processor.seenByTool().creations()) {
        file.origins().stream()
            .map(type -> ClassGraph.sourceOf(type, known))
            .filter(compiledTogether::contains)
            .forEach(source -> outputs.put(source, OutputNames.of(file.location(), file.path())));
      }
    }
    return new IdeModel(
        plan.kept().after(result, project.step()),
        ImmutableSetMultimap.copyOf(outputs),
        ClassGraph.updated(traced, plan.kept(), result),
        result.succeeded() ? Set.of() : plan.sources());
  }

  @Override
  public String whyItStayed(OutputFile file) {
    Set<String> sources = outputsBySource.inverse().get(file.name());
    return sources.isEmpty()
        ? "It has no originating element among the sources, so IntelliJ never removes it."
        : "IntelliJ removes it only when it compiles "
            + Phrases.list(new TreeSet<>(sources))
            + " again.";
  }

  private Set<String> classesGeneratedFrom(String className) {
    return outputsBySource.get(graph.get().sourceOf(className)).stream()
        .filter(name -> name.endsWith(".java"))
        .flatMap(source -> graph.get().classesOf(source).stream())
        .collect(toSet());
  }
}
