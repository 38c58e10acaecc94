package dev.ringside.internal.checks;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.Errors;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Compiles for the oldest release that accepts the fixture, and for the newest. */
public final class ReleaseCheck implements AuditCheck {
  /** The oldest that every supported JDK has. */
  private static final int OLDEST = 8;

  private static final int OLDEST_WITH_MODULES = 9;
  private static final int TO_SHRINK = 1;
  private static final Set<String> OPTIONS_WITH_A_RELEASE =
      Set.of("--release", "-source", "--source", "-target", "--target");

  /** A processor may note in a static field which types exist. */
  @Override
  public boolean needsFreshClasses() {
    return true;
  }

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    return trials.request.get(Request.OPTIONS).contains("--enable-preview")
        ? new Verdict.NotApplicable("preview features belong to one release")
        : trials.onTheWorkbench(ReleaseCheck::run);
  }

  private static Verdict run(Workbench bench) {
    int own = bench.trials.baseline.release();
    Map<Integer, Reaction> reactions = new TreeMap<>();
    // The language alone is far cheaper to ask about than a release's API.
    int oldest = oldestAccepting(bench, "-source");
    if (oldest < own) {
      Reaction reaction = attempt(bench, oldest, bench.rewrite(List.of()));
      int withItsApi =
          reaction.is(Reaction.Kind.PASSED) ? oldest : oldestAccepting(bench, "--release");
      if (withItsApi < own) {
        Rewrite whole = bench.rewrite(List.of()).askingForLess();
        reactions.put(
            withItsApi,
            bench.confirmedAnew(
                withItsApi == oldest ? reaction : attempt(bench, withItsApi, whole),
                requestFor(withItsApi, bench),
                whole));
      }
    }
    int newest = own;
    while (bench.trials.engine().supportsRelease(newest + 1)) {
      newest++;
    }
    if (newest > own) {
      reactions.put(newest, attempt(bench, newest, bench.rewrite(List.of())));
    }
    if (reactions.values().stream().allMatch(reaction -> reaction.is(Reaction.Kind.UNCLEAR))) {
      return new Verdict.NotApplicable("no other release accepts the fixture and its options");
    }
    Shrinker shrinker = new Shrinker(bench, new Allowance(bench.trials, TO_SHRINK));
    List<Verdict.Violation> violations = new ArrayList<>();
    reactions.forEach((release, fault) -> {
      if (fault.isFault()) {
        violations.add(
            shrinker
                .smallest(fault, rewrite -> attempt(bench, release, rewrite))
                .asViolation(
                    release < own ? "release " + release : "the newest release",
                    "with --release " + release,
                    "Ask getSourceVersion() and Elements what the release has, or reject it with an error.",
                    optionsFor(release, bench)));
      }
    });
    return new Verdict.Violations(violations);
  }

  /** Later JDKs warn of an old release, which would fail a saved case. */
  private static List<String> optionsFor(int release, Workbench bench) {
    List<String> options = List.of("--release", Integer.toString(release));
    return bench.trials.engine().lintOptions().isEmpty()
        ? options
        : Stream.concat(Stream.of("-Xlint:-options"), options.stream()).toList();
  }

  private static int oldestAccepting(Workbench bench, String option) {
    List<Source> sources = bench.trials.sources;
    IntPredicate accepts =
        release -> {
          Errors errors = bench.resolver.errorsIn(sources, option, Integer.toString(release));
          return errors.isEmpty() || bench.resolver.errorsIn(sources).include(errors);
        };
    int low = bench.targets.model().hasModules() ? OLDEST_WITH_MODULES : OLDEST;
    int own = bench.trials.baseline.release();
    int high = Math.min(own, Runtime.version().feature());
    for (int next = low; low < high; next = (low + high) / 2) {
      if (accepts.test(next)) {
        high = next;
      } else {
        low = next + 1;
      }
    }
    return high;
  }

  private static Reaction attempt(Workbench bench, int release, Rewrite rewrite) {
    return bench.attempt(requestFor(release, bench), bench.judge, rewrite.askingForLess());
  }

  private static Request requestFor(int release, Workbench bench) {
    List<String> options = new ArrayList<>();
    for (Iterator<String> given = bench.request.get(Request.OPTIONS).iterator();
        given.hasNext(); ) {
      String option = given.next();
      if (OPTIONS_WITH_A_RELEASE.contains(option)) {
        given.next();
      } else if (!OPTIONS_WITH_A_RELEASE.contains(option.replaceFirst("=.*", ""))) {
        options.add(option);
      }
    }
    options.addAll(List.of("--release", Integer.toString(release)));
    return bench.request.with(Request.OPTIONS, options);
  }
}
