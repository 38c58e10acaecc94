package dev.ringside.internal.checks;

import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Tries annotated types of one simple name in two packages. */
final class Namesakes {
  private Namesakes() {}

  static List<Verdict.Violation> violationsOn(Workbench bench) {
    // Two copies under other names must work, or it is the second type as such that fails.
    if (bench.copies() != Copies.WITH_OTHER_NAMES || !bench.targets.mayMove()) {
      return List.of();
    }
    Workbench.Pair pair = bench.pair(Copies.IN_SUBPACKAGES);
    Rewrite one = pair.copies().get(0);
    Reaction fault =
        pair.compilation()
            .map(both -> reactionTo(both, one, bench))
            .orElse(Reaction.of(Kind.UNCLEAR));
    if (!fault.isFault()
        || !bench.areValid(pair.copies())
        || !bench.attempt(bench.request, bench.judge, one).is(Kind.PASSED)) {
      return List.of();
    }
    List<Rewrite> small =
        inTwoPackages(
            bench, rewrite -> rewrite.shrunkTo(Rewrite.Size.NO_OTHER_MEMBERS, fault.hint()));
    Optional<Reaction> shrunk =
        fault.is(Kind.LOST) || !bench.areValid(small)
            ? Optional.empty()
            : bench
                .compile(SharedLoading.withAFreshLoader(bench.request), small)
                .map(both -> bench.judge.of(both, small.get(0)))
                .filter(fault::repeats);
    List<Source> files =
        Copies.filesOf(shrunk.isPresent() ? small : inTwoPackages(bench, rewrite -> rewrite));
    return List.of(
        shrunk
            .orElse(fault)
            .asViolation(
                "two types of one simple name",
                "with the types in two packages",
                "Derive generated names from qualified names, or reject the second type with an error.",
                new Sample(files, List.of(), List.of())));
  }

  private static Reaction reactionTo(Compilation both, Rewrite one, Workbench bench) {
    Reaction reaction = bench.judge.of(both, one);
    Compilation distinct = bench.pair(Copies.WITH_OTHER_NAMES).compilation().orElseThrow();
    List<GeneratedFile> due = Judge.outputOf(distinct);
    List<GeneratedFile> written = Judge.outputOf(both);
    if (!reaction.is(Kind.PASSED)
        || written.size() >= due.size()
        || both.messages().size() > distinct.messages().size()) {
      return reaction;
    }
    String evidence =
        "The output is "
            + Phrases.count(written.size(), "file")
            + ", but "
            + due.size()
            + " if the types have different names.";
    return new Reaction(Kind.LOST, due.get(0).processorId().name(), "", "", evidence, "");
  }

  private static List<Rewrite> inTwoPackages(Workbench bench, UnaryOperator<Rewrite> change) {
    return Stream.of("one", "two")
        .map(name -> change.apply(bench.rewrite(List.of())).inSubpackage(name))
        .toList();
  }
}
