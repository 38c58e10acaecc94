package dev.ringside.internal.rebuild;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.recording.SeenByTool;
import dev.ringside.internal.text.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What Gradle remembers of annotation processing.
 *
 * @param isolated what isolating processors created, by origin
 * @param aggregated what aggregating processors created in the last compilation
 * @param aggregatedTypes the types that they were offered then
 * @param obstacle why the next change recompiles everything, or null
 */
record GradleNotes(
    Map<String, Collection<SeenByTool.Creation>> isolated,
    List<SeenByTool.Creation> aggregated,
    Set<String> aggregatedTypes,
    @Nullable String obstacle) {

  static final GradleNotes NONE = new GradleNotes(Map.of(), List.of(), Set.of(), null);

  /** These notes, with those of a compilation in the place of what it has outdated. */
  GradleNotes after(Recording recording, Set<String> recompiled) {
    SetMultimap<String, SeenByTool.Creation> byOrigin = LinkedHashMultimap.create();
    List<SeenByTool.Creation> fromAll = new ArrayList<>();
    Set<String> offered = new HashSet<>();
    List<String> obstacles = new ArrayList<>();
    for (RecordedProcessor processor : recording.processors()) {
      SeenByTool seen = processor.seenByTool();
      if (seen.kind() == SeenByTool.Kind.ISOLATING) {
        seen.creations().forEach(file -> file.origins().forEach(one -> byOrigin.put(one, file)));
      } else if (seen.kind() == SeenByTool.Kind.AGGREGATING) {
        fromAll.addAll(seen.creations());
        offered.addAll(seen.aggregatedTypes());
      }
      obstacleFrom(processor, recording).ifPresent(obstacles::add);
    }
    Map<String, Collection<SeenByTool.Creation>> all = new TreeMap<>(isolated);
    all.keySet().removeAll(recompiled);
    all.putAll(byOrigin.asMap());
    return new GradleNotes(all, fromAll, offered, obstacles.isEmpty() ? null : obstacles.get(0));
  }

  Collection<SeenByTool.Creation> filesFrom(String origin) {
    return isolated.getOrDefault(origin, List.of());
  }

  Set<String> typesFrom(String origin) {
    return typesAmong(filesFrom(origin));
  }

  /** Aggregated types, and the origins of generated types that are to be compiled again. */
  Set<String> typesToProcess(Set<String> recompiled) {
    Set<String> types = new HashSet<>(aggregatedTypes);
    for (String origin : isolated.keySet()) {
      if (typesFrom(origin).stream().anyMatch(recompiled::contains)) {
        types.add(origin);
      }
    }
    List.copyOf(types).forEach(origin -> types.removeAll(typesFrom(origin)));
    return types;
  }

  static Set<String> typesAmong(Collection<SeenByTool.Creation> creations) {
    return creations.stream()
        .map(SeenByTool.Creation::typeName)
        .filter(Objects::nonNull)
        .collect(toSet());
  }

  private static Optional<String> obstacleFrom(RecordedProcessor processor, Recording recording) {
    SeenByTool seen = processor.seenByTool();
    return switch (seen.kind()) {
      case NOT_INCREMENTAL ->
          recording.calls().stream()
              .filter(call ->
                  call.offered() != null && call.caller().processor().equals(processor.name()))
              .findFirst()
              .map(call -> processor.name() + " is not incremental");
      case ISOLATING ->
          seen.withoutOneOrigin().stream()
              .findFirst()
              .map(file ->
                  processor.name()
                      + " is isolating, but gave "
                      + file.path()
                      + " "
                      + Phrases.count(file.origins().size(), "originating type"));
      case AGGREGATING ->
          Optional.of(new TreeSet<>(seen.sourceOnlyAnnotations()))
              .filter(names -> !names.isEmpty())
              .map(names ->
                  processor.name()
                      + " is aggregating, but was offered "
                      + Phrases.annotations(names)
                      + " of SOURCE retention");
    };
  }
}
