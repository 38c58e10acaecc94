package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toCollection;

import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.variations.Variation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What came of the variations so far, and what follows from that. Only a variation that stands
 * earlier in the list makes another needless. So the culprits do not depend on the order of trying,
 * which follows the processor's own order and can differ from run to run.
 */
final class Reactions {
  /** What came of a variation, and whether that was in a compilation of its own. */
  record Result(Reaction reaction, boolean alone) {}

  private Set<Variation> wanted;
  private final Predicate<Variation> oneIsEnough;
  private final Map<Variation, Result> results = new HashMap<>();
  private final List<Variation> culprits = new ArrayList<>();
  private final Set<Variation> needless = new HashSet<>();

  /** After one culprit among those that meet {@code oneIsEnough}, the others are not tried. */
  Reactions(List<Variation> wanted, Predicate<Variation> oneIsEnough) {
    this.wanted = new LinkedHashSet<>(wanted);
    this.oneIsEnough = oneIsEnough;
  }

  void put(Variation variation, Result result) {
    results.put(variation, result);
    wanted = wanted.stream().map(this::inAPlaceThatWorks).collect(toCollection(LinkedHashSet::new));
    culprits.clear();
    needless.clear();
    Set<Object> reported = new HashSet<>();
    for (Variation next : wanted) {
      if (reported.contains(next.cause())
          || (oneIsEnough.test(next) && culprits.stream().anyMatch(oneIsEnough))) {
        needless.add(next);
      } else if (isToBlame(next) && Collections.disjoint(reported, keysOf(next))) {
        reported.addAll(keysOf(next));
        culprits.add(next);
      }
    }
  }

  Result of(Variation variation) {
    return Objects.requireNonNull(results.get(variation));
  }

  /** The first variation of each cause that shows a fault. */
  List<Variation> culprits() {
    return List.copyOf(culprits);
  }

  /** Whether it stands for others that are not tried. */
  boolean standsForMore(Variation culprit) {
    return oneIsEnough.test(culprit) && needless.stream().anyMatch(oneIsEnough);
  }

  boolean hasAValidVariation() {
    return wanted.stream().anyMatch(one -> results.containsKey(one) && !is(one, Kind.UNCLEAR));
  }

  /** The controls that are not among the variations themselves. */
  List<Variation> mereControls() {
    return wanted.stream()
        .map(Variation::control)
        .filter(control -> control != null && !wanted.contains(control))
        .distinct()
        .toList();
  }

  /** The controls that decide on a fault that was seen. */
  List<Variation> awaitedControls() {
    return wanted.stream()
        .filter(one -> results.containsKey(one) && of(one).reaction().isFault())
        .filter(one -> !needless.contains(one))
        .map(Variation::control)
        .filter(control -> control != null && !results.containsKey(control))
        .distinct()
        .toList();
  }

  /** All that must still be tried. */
  List<Variation> left() {
    Set<Variation> left = new LinkedHashSet<>(awaitedControls());
    wanted.stream().filter(this::isWorthTrying).forEach(left::add);
    return List.copyOf(left);
  }

  boolean isWorthTrying(Variation variation) {
    return !results.containsKey(variation)
        && ((!isPointless(variation) && !needless.contains(variation))
            || awaitedControls().contains(variation));
  }

  /**
   * A processor that rejects one type of member may take another, but no name mends a convention.
   */
  private boolean isPointless(Variation variation) {
    Variation control = variation.control();
    return results.containsKey(control)
        && !is(control, Kind.PASSED)
        && !(is(control, Kind.REJECTED) && wanted.contains(control));
  }

  private Variation inAPlaceThatWorks(Variation variation) {
    Variation elsewhere = variation.elsewhere();
    return elsewhere != null && isPointless(variation) ? inAPlaceThatWorks(elsewhere) : variation;
  }

  private boolean isToBlame(Variation variation) {
    Variation control = variation.control();
    return results.containsKey(variation)
        && of(variation).reaction().isFault()
        && (control == null
            || is(control, Kind.PASSED)
            || (is(control, Kind.REJECTED)
                && wanted.contains(control)
                && !is(variation, Kind.LOST)));
  }

  /** Two faults that share a key have one cause. */
  private List<Object> keysOf(Variation variation) {
    Reaction fault = of(variation).reaction();
    Object site =
        fault.site().isEmpty()
            ? Objects.requireNonNullElse(variation.control(), variation)
            : fault.site();
    return List.of(variation.cause(), List.of(fault.processor(), site));
  }

  private boolean is(@Nullable Variation variation, Kind kind) {
    Result result = results.get(variation);
    return result != null && result.reaction().is(kind);
  }
}
