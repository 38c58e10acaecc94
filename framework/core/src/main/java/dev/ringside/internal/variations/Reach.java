package dev.ringside.internal.variations;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of the fixture's top-level types name which, outside of the text that edits replace. */
final class Reach {
  private final SetMultimap<String, String> uses = LinkedHashMultimap.create();
  private final SetMultimap<String, String> users = LinkedHashMultimap.create();

  Reach(FixtureModel model, Edits edits) {
    Map<String, List<DeclaredType>> byFile =
        model.topLevelTypes().collect(groupingBy(type -> type.whole().file()));
    model
        .typeUses()
        .filter(use -> model.types.containsKey(use.type()) && !edits.covers(use.span()))
        .forEach(use ->
            byFile.getOrDefault(use.span().file(), List.of()).stream()
                .filter(user -> user.whole().holds(use.span()))
                .forEach(user -> uses.put(user.name(), model.type(use.type()).topLevel())));
    Multimaps.invertFrom(uses, users);
  }

  /** These types and all that they need. */
  Set<String> from(Collection<String> types) {
    return closure(types, uses);
  }

  /** These types and all that need them, the nearest first. */
  Set<String> to(Collection<String> types) {
    return closure(types, users);
  }

  private static Set<String> closure(Collection<String> start, SetMultimap<String, String> next) {
    Set<String> found = new LinkedHashSet<>(start);
    for (Deque<String> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
      next.get(open.remove()).stream().filter(found::add).forEach(open::add);
    }
    return found;
  }
}
