package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.FixtureModel;
import dev.ringside.internal.variations.Resolver;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Targets;
import dev.ringside.internal.variations.Variation;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.Source;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The fixture as the checks with awkward inputs see it, and the means to compile rewrites of it.
 */
final class Workbench {
  private static final Set<String> FATAL_WARNINGS = Set.of("-Werror", "-failOnWarning");

  final Trials trials;
  final Resolver resolver;
  final Targets targets;
  final Judge judge;

  /** The audit's own, under which a warning that a variation draws ends no compilation. */
  final Request request;

  private final Map<Copies, Pair> pairs = new EnumMap<>(Copies.class);

  /** Two unchanged copies of the fixture, compiled together. */
  record Pair(List<Rewrite> copies, Optional<Compilation> compilation) {}

  private Workbench(Trials trials, FixtureModel model, Request request, Compilation reference) {
    this.trials = trials;
    this.resolver = new Resolver(request);
    this.request = request;
    this.judge = new Judge(reference, model, warning -> false);
    this.targets =
        new Targets(
            model,
            reference.invocations().stream()
                .filter(call ->
                    reference.processorsUnderTest().stream()
                        .anyMatch(one -> one.id().equals(call.processorId())))
                .flatMap(call -> call.offered().stream())
                .collect(toSet()),
            request.get(Request.OPTIONS),
            Judge.outputOf(reference).stream().map(GeneratedFile::content).toList());
  }

  /** Gives a function that runs a check on the workbench, or says why there can be none. */
  static Function<Function<Workbench, Verdict>, Verdict> prepare(Trials trials) {
    Optional<Verdict> obstacle = obstacleIn(trials);
    if (obstacle.isPresent()) {
      return check -> obstacle.get();
    }
    Request request = withoutOptions(trials.request, FATAL_WARNINGS::contains);
    Resolver resolver = new Resolver(request);
    for (List<Source> sources : FixtureModel.simplestFirst(trials.sources, resolver)) {
      Optional<FixtureModel> model = FixtureModel.of(sources, resolver);
      if (model.isEmpty()) {
        return check ->
            new Verdict.NotApplicable("the javac of the tests' JVM cannot parse the fixture");
      }
      // This also shows that a second compilation gives as much as the first.
      Compilation reference = trials.compile(request.with(Request.FILES, sources));
      if (reference.succeeded()
          && reference.generatedFiles().size() == trials.baseline.generatedFiles().size()) {
        Workbench bench = new Workbench(trials, model.get(), request, reference);
        // If rewriting alone spoils the fixture, no variation would count, and all would pass.
        return bench.areValid(List.of(bench.rewrite(List.of())))
            ? check -> check.apply(bench)
            : check -> new Verdict.Blocked("Ringside cannot rewrite this fixture", List.of());
      }
    }
    return check ->
        new Verdict.NotApplicable(
            "a second compilation of the fixture ends otherwise than the first");
  }

  /** One that costs no compilation, and is good only for making rewrites. */
  static Optional<Workbench> forRewriting(Trials trials) {
    return obstacleIn(trials).isPresent()
        ? Optional.empty()
        : FixtureModel.of(trials.sources, new Resolver(trials.request))
            .map(model -> new Workbench(trials, model, trials.request, trials.baseline));
  }

  static Optional<Verdict> obstacleIn(Trials trials) {
    if (!trials.baseline.succeeded()) {
      return Optional.of(new Verdict.NotApplicable("the fixture does not compile"));
    }
    return trials.baseline.processorsUnderTest().get(0).role() == ProcessorInfo.Role.REAL
        ? Optional.empty()
        : Optional.of(new Verdict.NotApplicable("there are only stubs"));
  }

  static Request withoutOptions(Request request, Predicate<String> goes) {
    return request.with(
        Request.OPTIONS, request.get(Request.OPTIONS).stream().filter(goes.negate()).toList());
  }

  Rewrite rewrite(List<Variation> variations) {
    return new Rewrite(targets, variations);
  }

  /** Nothing if the compiler refuses the options, or the file system a name. */
  Optional<Compilation> compile(Request base, List<Rewrite> copies) {
    if (copies.stream().anyMatch(Rewrite::mergesFiles)) {
      return Optional.empty();
    }
    Request varied =
        base.with(Request.FILES, Copies.filesOf(copies))
            .plus(Request.OPTIONS, copies.get(0).options());
    try {
      return Optional.of(trials.compile(varied));
    } catch (IllegalArgumentException refused) {
      return Optional.empty();
    }
  }

  Reaction attempt(Request base, Judge by, Rewrite rewrite) {
    Reaction reaction =
        compile(base, List.of(rewrite))
            .map(varied -> by.of(varied, rewrite))
            .orElse(Reaction.of(Reaction.Kind.UNCLEAR));
    return reaction.is(Reaction.Kind.CRASHED) && rewrite.mayStrandANameOfGeneratedCode()
        ? Reaction.of(Reaction.Kind.UNCLEAR)
        : reaction;
  }

  /** For a variation that takes types away: broken code counts unless a new JVM gives none. */
  Reaction confirmedAnew(Reaction reaction, Request base, Rewrite rewrite) {
    return Trials.withoutStaticState(base)
        .filter(anew -> reaction.is(Reaction.Kind.BROKEN))
        .map(anew -> attempt(anew, judge, rewrite))
        .filter(again -> again.is(Reaction.Kind.PASSED) || again.is(Reaction.Kind.REJECTED))
        .orElse(reaction);
  }

  /** Whether they are valid Java, as far as the fixture is without its generated code. */
  boolean areValid(List<Rewrite> copies) {
    return copies.stream().noneMatch(Rewrite::mergesFiles)
        && targets.model().explains(resolver.errorsIn(Copies.filesOf(copies)));
  }

  /** The first way in which two copies give twice the output. */
  Copies copies() {
    return firstThatWorks(Copies.IN_SUBPACKAGES, Copies.WITH_OTHER_NAMES);
  }

  /**
   * Other names are best for variations that change none, since a processor that remembers types by
   * their simple names would take each copy for the first.
   */
  Copies copiesFor(List<Variation> variations) {
    return variations.stream().anyMatch(one -> one.is(Variation.Trait.RETYPES))
        ? firstThatWorks(Copies.WITH_OTHER_NAMES, Copies.IN_SUBPACKAGES)
        : copies();
  }

  private Copies firstThatWorks(Copies... ways) {
    return Stream.of(ways)
        .filter(way -> !targets.model().hasModules() && works(pair(way)))
        .findFirst()
        .orElse(Copies.NONE);
  }

  Pair pair(Copies way) {
    return pairs.computeIfAbsent(
        way,
        absent -> {
          List<Rewrite> two =
              List.of(way.marked(rewrite(List.of()), 0), way.marked(rewrite(List.of()), 1));
          return new Pair(two, compile(request, two));
        });
  }

  private boolean works(Pair pair) {
    return pair.compilation()
        .filter(Compilation::succeeded)
        .filter(both ->
            judge.ofCopies(both, pair.copies()).values().stream()
                .allMatch(one -> one.is(Reaction.Kind.PASSED)))
        .isPresent();
  }
}
