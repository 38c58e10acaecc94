package dev.ringside.internal.checks;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.checks.Reactions.Result;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Tries many variations in few compilations. Those that go together share a copy of the fixture,
 * and copies share a compilation. What fails is split until one variation is left.
 */
final class Screening {
  private static final int MOST_FILES = 200;
  private static final int MOST_CHARACTERS = 100_000;

  /** With more variations than this, several share a copy. */
  private static final int MOST_WITH_A_COPY_EACH = 24;

  /** After so many, such faults are too common for large batches to pay. */
  private static final int FEW_BISECTIONS = 5;

  private final Workbench bench;
  private final Request request;
  private final Judge judge;
  private final Reactions reactions;
  private final Allowance allowance;
  private final Copies copies;
  private final int mostCopies;
  private final List<List<Variation>> open = new ArrayList<>();
  private int bisections;
  private int batchSize;

  Screening(
      Workbench bench,
      Request request,
      Judge judge,
      Copies copies,
      Reactions reactions,
      Allowance allowance) {
    this.bench = bench;
    this.request = request;
    this.judge = judge;
    this.reactions = reactions;
    this.allowance = allowance;
    this.copies = copies;
    this.mostCopies = mostCopiesOn(bench);
    this.batchSize = mostCopies;
  }

  static Copies copiesFor(List<Variation> variations, Workbench bench) {
    return mostCopiesOn(bench) > 1 && variations.stream().anyMatch(Copies.IN_SUBPACKAGES::canHold)
        ? bench.copiesFor(variations)
        : Copies.NONE;
  }

  private static int mostCopiesOn(Workbench bench) {
    List<Source> sources = bench.targets.model().sources().stream().filter(Source::isJava).toList();
    int characters = sources.stream().mapToInt(source -> source.bytes().length).sum();
    return Math.min(MOST_FILES / sources.size(), MOST_CHARACTERS / (characters + 1));
  }

  /** Tries what is left, as far as the allowance goes. */
  void run() {
    List<Variation> controls = reactions.mereControls();
    if (copies != Copies.NONE && controls.size() > 1) {
      screen(controls); // One place that cannot be renamed would spoil every copy.
    }
    screen(reactions.left().stream().filter(one -> !one.is(Variation.Trait.RETYPES)).toList());
    screen(reactions.left());
  }

  private void screen(List<Variation> variations) {
    open.addAll(packed(variations.stream().filter(reactions::isWorthTrying).toList()));
    while (tidyUp() && !allowance.isSpent()) {
      // An awaited control may settle a cause, and so spare the other variations of it.
      List<Variation> awaited = reactions.awaitedControls();
      List<List<Variation>> batch =
          !awaited.isEmpty()
              ? List.of(List.of(awaited.get(0)))
              : fitsInACopy(open.get(0))
                  ? open.stream().filter(this::fitsInACopy).limit(batchSize).toList()
                  : List.of(open.get(0));
      batch.forEach(open::remove);
      if (batch.size() == 1 ? tryAlone(batch.get(0)) : tryTogether(batch)) {
        batchSize = Math.min(mostCopies, 2 * batchSize);
      } else if (batch.size() > 1 && ++bisections > FEW_BISECTIONS) {
        batchSize = 1;
      }
    }
  }

  /** Drops what has become pointless, and gives whether anything is left to try. */
  private boolean tidyUp() {
    open.replaceAll(copy -> copy.stream().filter(reactions::isWorthTrying).toList());
    open.removeIf(List::isEmpty);
    return !open.isEmpty();
  }

  private List<List<Variation>> packed(List<Variation> variations) {
    boolean shares = variations.size() > Math.min(MOST_WITH_A_COPY_EACH, mostCopies);
    List<List<Variation>> all = new ArrayList<>();
    for (Variation next : variations) {
      boolean inACopy = copies.canHold(next);
      all.stream()
          .filter(copy ->
              (shares || !inACopy)
                  && fitsInACopy(copy) == inACopy
                  && copy.stream().allMatch(next::goesWith))
          .findFirst()
          .ifPresentOrElse(copy -> copy.add(next), () -> all.add(new ArrayList<>(List.of(next))));
    }
    return all;
  }

  /** Gives whether it passed. */
  @CanIgnoreReturnValue
  private boolean tryAlone(List<Variation> copy) {
    Reaction reaction = bench.attempt(request, judge, bench.rewrite(copy));
    if (copy.size() > 1 && reaction.is(Kind.CRASHED) && fitsInACopy(copy)) {
      bisect(copy.stream().map(List::of).toList());
    } else {
      settle(copy, new Result(reaction, true));
    }
    return reaction.is(Kind.PASSED);
  }

  /** Gives whether one compilation was enough to say something of the copies. */
  private boolean tryTogether(List<List<Variation>> batch) {
    OptionalInt likeliest = settleTogether(batch);
    if (likeliest.isEmpty()) {
      return true;
    }
    List<List<Variation>> suspects = new ArrayList<>(batch);
    if (likeliest.getAsInt() > 0 && !tryAlone(suspects.remove(likeliest.getAsInt()))) {
      open.addAll(0, suspects);
    } else {
      bisect(suspects);
    }
    return false;
  }

  /** Finds the one of these copies that keeps a compilation from saying anything of the others. */
  private void bisect(List<List<Variation>> copiesWithAFault) {
    List<List<Variation>> suspects = copiesWithAFault;
    while (suspects.size() > 1 && !allowance.isSpent()) {
      List<List<Variation>> first = suspects.subList(0, suspects.size() / 2);
      List<List<Variation>> second = suspects.subList(first.size(), suspects.size());
      if (first.size() == 1) {
        if (!tryAlone(first.get(0))) {
          open.addAll(second);
          return;
        }
        suspects = second;
      } else if (settleTogether(first).isEmpty()) {
        suspects = second;
      } else {
        open.addAll(second);
        suspects = first;
      }
    }
    if (!allowance.isSpent()) {
      tryAlone(suspects.get(0));
    }
  }

  /** If the compilation says nothing of any copy, gives the place of the likeliest cause. */
  private OptionalInt settleTogether(List<List<Variation>> batch) {
    List<Rewrite> rewrites =
        IntStream.range(0, batch.size())
            .mapToObj(i -> copies.marked(bench.rewrite(batch.get(i)), i))
            .toList();
    Optional<Compilation> varied = bench.compile(request, rewrites);
    Map<Integer, Reaction> known =
        varied.map(all -> judge.ofCopies(all, rewrites)).orElse(Map.of());
    if (known.isEmpty()) {
      return OptionalInt.of(
          varied.map(all -> judge.firstUnfinished(all, batch.size()).orElse(0)).orElse(0));
    }
    for (int i = batch.size() - 1; i >= 0; i--) {
      if (known.containsKey(i)) {
        settle(batch.get(i), new Result(known.get(i), false));
      } else {
        open.add(0, batch.get(i));
      }
    }
    return OptionalInt.empty();
  }

  private void settle(List<Variation> copy, Result result) {
    if (result.reaction().is(Kind.PASSED)) {
      copy.forEach(variation -> reactions.put(variation, result));
    } else if (copy.size() == 1) {
      record(copy.get(0), result);
    } else if (fitsInACopy(copy)) {
      open.addAll(0, copy.stream().map(List::of).toList());
    } else {
      List<Variation> valid =
          result.reaction().is(Kind.UNCLEAR) ? copy.stream().filter(this::isValid).toList() : copy;
      Result invalid = new Result(Reaction.of(Kind.UNCLEAR), true);
      copy.stream().filter(one -> !valid.contains(one)).forEach(one -> reactions.put(one, invalid));
      int half = valid.size() < copy.size() ? valid.size() : copy.size() / 2;
      open.addAll(0, List.of(valid.subList(0, half), valid.subList(half, valid.size())));
    }
  }

  /** Notes what came of one variation, as far as that is the processor's doing. */
  void record(Variation variation, Result seen) {
    Reaction reaction = seen.reaction();
    if (reaction.is(Kind.LOST) && variation.is(Variation.Trait.MAY_LOSE_OUTPUT)) {
      reaction = Reaction.of(Kind.REJECTED);
    } else if (reaction.isFault() && !isValid(variation)) {
      reaction = Reaction.of(Kind.UNCLEAR);
    }
    reactions.put(variation, new Result(reaction, seen.alone()));
    // If the control fails too, the other variations that have it need no compilation.
    Variation control = variation.control();
    if (control != null
        && reactions.isWorthTrying(control)
        && open.stream().noneMatch(copy -> copy.contains(control))) {
      open.add(0, List.of(control));
    }
  }

  private boolean isValid(Variation variation) {
    return bench.areValid(List.of(bench.rewrite(List.of(variation))));
  }

  private boolean fitsInACopy(List<Variation> copy) {
    return copy.stream().allMatch(copies::canHold);
  }
}
