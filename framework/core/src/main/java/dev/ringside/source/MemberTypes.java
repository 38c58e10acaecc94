package dev.ringside.source;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.sun.source.tree.ClassTree;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells which of the compared files' own member types a simple name means. */
final class MemberTypes {
  /** In a path, it stands for a local or anonymous class, which has no qualified name. */
  private static final String LOCAL = "<local>";

  /** For each simple name, paths such as {@code Outer.Inner}. */
  private final SetMultimap<String, String> paths = HashMultimap.create();

  private final Set<String> ambiguous = new HashSet<>();

  static String pathOf(String enclosing, ClassTree type, boolean isLocal) {
    return (enclosing.isEmpty() ? "" : enclosing + ".") + (isLocal ? LOCAL : type.getSimpleName());
  }

  void add(String simple, String path) {
    if (path.contains(LOCAL)) {
      addOtherMeaning(simple);
    } else {
      paths.put(simple, path);
    }
  }

  /** Notes a name that some place gives to a type variable or to another type without a path. */
  void addOtherMeaning(String simple) {
    ambiguous.add(simple);
  }

  /**
   * The path of the type that a name must mean in the body of the enclosing type.
   *
   * @param hasNoRival whether no supertype brings another type with the name of a path's type
   */
  Optional<String> meaningOf(String simple, String enclosing, Predicate<String> hasNoRival) {
    Set<String> candidates = ambiguous.contains(simple) ? Set.of() : paths.get(simple);
    if (candidates.contains(enclosing + "." + simple)) {
      return Optional.of(enclosing + "." + simple);
    }
    return candidates.stream()
        .filter(path -> candidates.size() == 1 && hasNoRival.test(path))
        .filter(path -> enclosing.startsWith(path.substring(0, path.length() - simple.length())))
        .findFirst();
  }
}
