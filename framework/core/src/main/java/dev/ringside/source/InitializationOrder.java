package dev.ringside.source;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Tells whether reordering a type's initialisers can change what they do. For each field that an
 * initialiser uses, it counts the earlier ones that may have changed that field. Orders with the
 * same counts do the same.
 */
final class InitializationOrder {
  static final String DIFFERS = "is initialised in another order, on which a value may depend";

  private InitializationOrder() {}

  /** The counts of each of these members of a type, if they stood in this order. */
  static Map<Tree, String> counts(List<? extends Tree> members, ClassTree type, FileIndex file) {
    Multiset<String> staticChanges = HashMultiset.create();
    Multiset<String> instanceChanges = HashMultiset.create();
    Map<Tree, String> all = new HashMap<>();
    for (Tree member : members) {
      Effects effects = Effects.of(member, type, file);
      Multiset<String> changes = FileIndex.isStatic(member, type) ? staticChanges : instanceChanges;
      Map<String, Integer> counts = new TreeMap<>();
      effects.used.stream().filter(changes::contains).forEach(f -> counts.put(f, changes.count(f)));
      changes.addAll(effects.changed);
      all.put(member, counts.toString());
    }
    return all;
  }
}
