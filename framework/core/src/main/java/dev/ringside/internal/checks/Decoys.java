package dev.ringside.internal.checks;

import dev.ringside.internal.variations.Additions;
import dev.ringside.internal.variations.NameVariations;
import dev.ringside.internal.variations.Retypings;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Sources with the fixture's names and other content. A processor that keeps anything of them in a
 * static field then gives another result for the fixture.
 */
final class Decoys {
  private Decoys() {}

  /**
   * The types with other and more members, in another package and in their own, and one more type.
   */
  static List<Source> of(Trials trials) {
    // Kotlin is not rewritten, but a second use of the same names shows much.
    if (trials.engine().compilesKotlin()) {
      return trials.sources;
    }
    Optional<Workbench> workbench = Workbench.forRewriting(trials);
    List<Source> changed = new ArrayList<>();
    workbench
        .filter(bench -> bench.targets.mayMove())
        .ifPresent(bench -> changed.addAll(withOtherMembers(bench).inSubpackage("moved").files()));
    changed.addAll(
        workbench
            .map(bench -> withOtherMembers(bench).files())
            .orElseGet(() -> withAMemberEach(trials.sources)));
    Map<String, Source> files = new LinkedHashMap<>();
    changed.forEach(file -> files.put(file.path(), file));
    SourceOutline.of(trials.sources).stream()
        .filter(one -> !one.annotations().isEmpty() && !one.types().isEmpty())
        .map(one -> SourceEdits.siblingOf(one, Set.of(), true))
        .filter(copy -> !files.containsKey(copy.path()))
        .findFirst()
        .ifPresent(copy -> files.put(copy.path(), copy));
    return List.copyOf(files.values());
  }

  private static List<Source> withAMemberEach(List<Source> files) {
    return files.stream()
        .map(file -> file.isJava() ? SourceEdits.withAMember(file).orElse(file) : file)
        .toList();
  }

  private static Rewrite withOtherMembers(Workbench bench) {
    List<Variation> all = new ArrayList<>(Retypings.ofAllMembers(bench.targets));
    all.addAll(NameVariations.ofOneMemberEach(bench.targets));
    all.add(Additions.toAllTypes(bench.targets));
    return bench.rewrite(all);
  }
}
