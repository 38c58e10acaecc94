package dev.ringside.internal.variations;

import dev.ringside.internal.variations.Variation.Scope;
import dev.ringside.internal.variations.Variation.Trait;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Variations that deprecate the fixture's types, or its members. They suppress the warnings as a
 * user could, in case a processor passes that on.
 */
public final class Deprecations {
  private static final String CAUSE = "deprecated types or members";

  private static final String DEPRECATED = "java.lang.Deprecated";

  private Deprecations() {}

  public static List<Variation> of(Targets targets) {
    List<DeclaredType> types =
        targets.model.types.values().stream()
            .filter(type -> !targets.shared.contains(type.topLevel()))
            .toList();
    List<Span> ofTypes =
        types.stream()
            .filter(type -> !type.annotations().contains(DEPRECATED))
            .map(DeclaredType::whole)
            .toList();
    List<Span> ofMembers =
        targets.model.members.stream()
            .filter(one ->
                one.kind() != Member.Kind.PARAMETER && !one.annotations().contains(DEPRECATED))
            .filter(one -> !targets.shared.contains(targets.model.type(one.owner()).topLevel()))
            .map(Member::whole)
            .toList();
    return Stream.of(deprecating("types", ofTypes, types), deprecating("members", ofMembers, types))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Variation> deprecating(
      String noun, List<Span> declarations, List<DeclaredType> types) {
    Consumer<Rewrite> change =
        rewrite -> {
          types.stream()
              .filter(type ->
                  type.isTopLevel() && !type.annotations().contains("java.lang.SuppressWarnings"))
              .forEach(type ->
                  rewrite.edits.replace(
                      type.whole().atStart(), "@SuppressWarnings(\"deprecation\") "));
          // The fields of "int x, y" start at one place.
          declarations.stream()
              .map(Span::atStart)
              .distinct()
              .forEach(start -> rewrite.edits.replace(start, "@Deprecated "));
        };
    Scope scope = new Scope(Set.of(), List.of(), Set.of(Trait.EXCLUSIVE, Trait.NO_COPIES));
    return declarations.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Variation(CAUSE, "with the " + noun + " deprecated", scope, null, change));
  }
}
