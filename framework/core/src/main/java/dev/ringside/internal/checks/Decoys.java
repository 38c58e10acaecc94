package dev.ringside.internal.checks;

import dev.ringside.internal.variations.Retypings;
import dev.ringside.source.Source;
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

  /** The types in another package, then with other and more members, and one more type. */
  static List<Source> of(Trials trials) {
    Optional<Workbench> workbench = Workbench.forRewriting(trials);
    Map<String, Source> files = new LinkedHashMap<>();
    workbench
        .filter(bench -> bench.targets.mayMove())
        .map(bench -> bench.rewrite(List.of()).inSubpackage("moved").files())
        .orElse(List.of())
        .forEach(file -> files.put(file.path(), file));
    List<Source> retyped =
        workbench
            .map(bench -> bench.rewrite(Retypings.ofAllMembers(bench.targets)).files())
            .orElse(trials.sources);
    for (Source file : retyped) {
      files.put(file.path(), file.isJava() ? SourceEdits.withAMember(file).orElse(file) : file);
    }
    SourceOutline.of(trials.sources).stream()
        .filter(one -> !one.annotations().isEmpty() && !one.types().isEmpty())
        .map(one -> SourceEdits.siblingOf(one, Set.of(), true))
        .filter(copy -> !files.containsKey(copy.path()))
        .findFirst()
        .ifPresent(copy -> files.put(copy.path(), copy));
    return List.copyOf(files.values());
  }
}
