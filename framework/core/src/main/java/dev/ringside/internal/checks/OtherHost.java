package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.MapMaker;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.UnportableException;
import dev.ringside.result.Compilation;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * What LOCALE and PLATFORM share: one compilation in a JVM that differs in every trait. Only if
 * that changes the result do more JVMs start, to find the traits that are the cause.
 */
final class OtherHost {
  private static final Map<Trials, OtherHost> OF_AN_AUDIT = new MapMaker().weakKeys().makeMap();

  /** Messages may rightly be translated, and name folders. */
  private static final Changes.Focus WITHOUT_WORDS =
      new Changes.Focus(
          message ->
              Changes.wordingOf(message)
                  .map(text -> text.replaceFirst("(?s):.*", " in ") + message.file().orElse("")),
          file -> true);

  private final Map<HostTrait, List<Change>> byTrait = new EnumMap<>(HostTrait.class);
  private List<Change> ofSeveralTraits = List.of();
  private Optional<Verdict> obstacle = Optional.empty();

  private OtherHost() {}

  static OtherHost of(Trials trials) {
    OtherHost result = OF_AN_AUDIT.get(trials);
    if (result == null) {
      result = new OtherHost();
      try {
        result.search(trials);
      } catch (UnportableException e) {
        result.obstacle =
            Optional.of(new Verdict.Blocked(String.valueOf(e.getMessage()), List.of()));
      }
      OF_AN_AUDIT.put(trials, result);
    }
    return result;
  }

  List<Change> causedBy(HostTrait trait) {
    return byTrait.getOrDefault(trait, List.of());
  }

  /** What no trait changes on its own. */
  List<Change> causedOnlyTogether() {
    return ofSeveralTraits;
  }

  /** These findings, and whatever kept a part of the output from being checked. */
  Verdict verdict(List<Verdict> findings) {
    List<Verdict> all = Stream.concat(findings.stream(), obstacle.stream()).toList();
    return all.isEmpty() ? Verdict.passed() : new Verdict.Several(all);
  }

  static Verdict differs(String rule, String variation, List<Change> changes, String advice) {
    return new Verdict.Differs(variation, changes, advice, null, rule);
  }

  private void search(Trials trials) {
    Host plain = trials.request.get(Request.HOST);
    List<HostTrait> traits = traitsToVary(trials);
    Host strange = plain;
    for (HostTrait trait : traits) {
      strange = trait.variedIn(strange);
    }
    List<Change> all = changesOn(strange, trials);
    if (all.isEmpty()) {
      return;
    }
    // Naming a locale is what sends a compilation to a worker that differs in nothing.
    List<Change> anyway = changesOn(plain.withLocale(Locale.getDefault()), trials);
    if (!anyway.isEmpty()) {
      obstacle =
          Optional.of(
              new Verdict.Blocked(
                  "The result differs in another JVM whatever its locale and platform, as when a"
                      + " test sets a processor's static state. "
                      + anyway.get(0).description(),
                  anyway));
    }
    List<Change> own = without(anyway, all);
    if (own.isEmpty()) {
      return;
    }
    traits.sort(Comparator.comparing(trait -> own.stream().noneMatch(trait::seemsToCause)));
    for (HostTrait trait : traits) {
      List<Change> alone =
          traits.size() == 1 ? own : without(anyway, changesOn(trait.variedIn(plain), trials));
      byTrait.put(trait, alone);
      if (leavesNoRoomForAnotherCause(alone, own)) {
        break;
      }
    }
    ofSeveralTraits = without(byTrait.values().stream().flatMap(List::stream).toList(), own);
  }

  private static List<HostTrait> traitsToVary(Trials trials) {
    Set<HostTrait> traits =
        trials.includes(PlatformCheck.class)
            ? EnumSet.allOf(HostTrait.class)
            : EnumSet.of(HostTrait.LOCALE);
    if (!trials.includes(LocaleCheck.class)) {
      traits.remove(HostTrait.LOCALE);
    }
    if (trials.request.get(Request.OPTIONS).stream().anyMatch(OtherHost::namesARelativePath)) {
      traits.remove(HostTrait.WORKING_FOLDER);
    }
    return new ArrayList<>(traits);
  }

  /** It is the test, and not the processor, that then depends on the working folder. */
  private static boolean namesARelativePath(String option) {
    return Stream.of(option.split("[=," + File.pathSeparator + "]", -1))
        .map(File::new)
        .anyMatch(file -> !file.getPath().isEmpty() && !file.isAbsolute() && file.exists());
  }

  /** Behind a failure or a missing file, another trait's effect cannot be seen. */
  private static boolean leavesNoRoomForAnotherCause(List<Change> alone, List<Change> all) {
    return results(alone).equals(results(all))
        && all.stream().noneMatch(change -> change.isOfTheOutcome() || change.after().isEmpty());
  }

  private static Set<List<String>> results(List<Change> changes) {
    return changes.stream()
        .map(change -> List.of(change.subject(), change.after()))
        .collect(toSet());
  }

  private static List<Change> without(List<Change> known, List<Change> changes) {
    Set<String> subjects = known.stream().map(Change::subject).collect(toSet());
    return changes.stream().filter(one -> !subjects.contains(one.subject())).toList();
  }

  private static List<Change> changesOn(Host host, Trials trials) {
    try {
      Compilation varied = trials.compile(trials.request.with(Request.HOST, host));
      return trials.changes.between(trials.baseline, varied, WITHOUT_WORDS);
    } catch (UnportableException | CancellationException notTheProcessors) {
      throw notTheProcessors;
    } catch (RuntimeException | LinkageError thrown) {
      return List.of(Changes.ofEnding(Ending.of(trials.baseline), Ending.ofFailureToStart(thrown)));
    }
  }
}
