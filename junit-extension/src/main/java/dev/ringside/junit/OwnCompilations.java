package dev.ringside.junit;

import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.FixtureChecks;
import dev.ringside.result.Compilation;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * Judges what a test compiles with an injected compiler. A test may try a fixture in several ways,
 * so one compilation that meets a rule is enough. Only verdicts are kept, since a test may compile
 * thousands of times.
 */
final class OwnCompilations {
  private static final Pattern MARKED = Pattern.compile("//\\h*~");

  private final Setup setup;
  private final boolean isPlainTest;
  private final boolean isProcessorTestWithoutFixture;

  /** For each marked source, empty once a compilation has met its markers. */
  private final Map<Source, Optional<AssertionError>> unmetMarkers = new LinkedHashMap<>();

  /** Successful compilations whose fixtures have checks that have not run yet. */
  private final Deque<FixtureChecks> untried = new ArrayDeque<>();

  /** Those without class files, whose checks must run in another compilation of their sources. */
  private final Map<List<Source>, FixtureChecks> uncompiled = new LinkedHashMap<>();

  private final Set<List<Source>> compiledWithChecks = new HashSet<>();

  private @Nullable AssertionError unmetCalls;
  private boolean calledAProcessor;
  private boolean compiled;

  OwnCompilations(Setup setup) {
    this.setup = setup;
    this.isPlainTest = setup.test().isEmpty();
    this.isProcessorTestWithoutFixture = !isPlainTest && Usage.compilesForItself(setup);
  }

  synchronized void add(Compilation compilation) {
    compiled = true;
    untried.removeIf(FixtureChecks::wereTried);
    FixtureChecks checks = new FixtureChecks(compilation);
    if (compilation.succeeded() && checks.exist()) {
      if (compilation.classFiles().isEmpty()) {
        uncompiled.putIfAbsent(compilation.sources(), checks);
      } else {
        untried.add(checks);
        compiledWithChecks.add(compilation.sources());
      }
    }
    if (isProcessorTestWithoutFixture) {
      addCalls(compilation);
    }
    if (isProcessorTestWithoutFixture || (isPlainTest && !compilation.succeeded())) {
      addMarkers(compilation);
    }
  }

  synchronized void verify() {
    if (isProcessorTestWithoutFixture && !compiled) {
      throw setup.misuse(
          "compiled nothing. Use its TestCompiler, or give it code, sources or cases.");
    }
    if (unmetCalls != null && !calledAProcessor) {
      throw unmetCalls;
    }
    uncompiled.keySet().removeAll(compiledWithChecks);
    untried.addAll(uncompiled.values());
    runFixtureChecks();
    for (Optional<AssertionError> unmet : unmetMarkers.values()) {
      if (unmet.isPresent()) {
        throw unmet.get();
      }
    }
  }

  synchronized void runFixtureChecks() {
    for (FixtureChecks checks : untried) {
      if (!checks.wereTried()) {
        Failures.translating(checks::runIfAny);
      }
    }
  }

  private void addCalls(Compilation compilation) {
    Calls calls = new Calls(setup, compilation);
    if (calls.declaresIdleProcessors()) {
      unmetCalls = unmetCalls != null ? unmetCalls : failureOf(calls::verify).orElse(null);
    } else if (compilation.calledAProcessor() || crashedInARound(compilation)) {
      calledAProcessor = true;
    } else if (unmetCalls == null && calls.areExpected()) {
      unmetCalls = failureOf(calls::verify).orElse(null);
    }
  }

  private void addMarkers(Compilation compilation) {
    List<Source> marked =
        compilation.sources().stream()
            .filter(source -> source.isCode() && MARKED.matcher(source.text()).find())
            .toList();
    if (marked.isEmpty()) {
      return;
    }
    CompilationExpectation expect = new CompilationExpectation(compilation);
    Optional<AssertionError> unmet =
        failureOf(() -> {
          // A plain test asserts the outcome itself, but a failure must still match the
          // markers.
          if (isPlainTest ? expect.marksAnError() : expect.hasMarkers()) {
            if (crashedInARound(compilation)) {
              expect.matchesMarkersUpToACrash();
            } else {
              expect.matchesMarkers();
            }
          }
        });
    marked.forEach(
        source -> unmetMarkers.merge(source, unmet, (old, next) -> next.isEmpty() ? next : old));
  }

  private static boolean crashedInARound(Compilation compilation) {
    return !compilation.rounds().isEmpty()
        && compilation.rounds().stream().noneMatch(Round::isLast);
  }

  private static Optional<AssertionError> failureOf(Runnable checks) {
    try {
      Failures.translating(checks);
      return Optional.empty();
    } catch (AssertionFailedError failure) {
      return Optional.of(failure);
    }
  }
}
