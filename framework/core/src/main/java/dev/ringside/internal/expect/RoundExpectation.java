package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Invocation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.Round;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a test can expect of one round. */
public record RoundExpectation(Premises premises, Round round) {
  public void hadRoots(String... roots) {
    if (!new TreeSet<>(List.of(roots)).equals(new TreeSet<>(round.roots()))) {
      throw unmet(
          "to have the roots "
              + Phrases.list(List.of(roots))
              + ", but it had "
              + Phrases.list(round.roots())
              + ".");
    }
  }

  public void calledInOrder(String... processors) {
    Lookup.requireSome(processors, "processor");
    Lookup lookup = new Lookup(premises.compilation());
    requireCalls(Arrays.stream(processors).map(name -> lookup.processor(name).id()).toList());
  }

  public void calledNobody() {
    requireCalls(List.of());
  }

  public void leftUnclaimed(String... annotations) {
    premises.requireClaims();
    requireUnclaimed(new Lookup(premises.compilation()).annotations(annotations));
  }

  public void leftNothingUnclaimed() {
    premises.requireClaims();
    requireUnclaimed(Set.of());
  }

  public void wasLast() {
    if (!round.isLast()) {
      throw unmet("to be the last, but processing went on after it.");
    }
  }

  public void hadErrorRaised(boolean expected) {
    if (round.errorRaised() != expected) {
      throw unmet("to begin with errorRaised() " + expected + ", but it was " + !expected + ".");
    }
  }

  public void generatedExactly(String... names) {
    files().requireExactly(names);
  }

  public void generatedNothing() {
    files().requireNone();
  }

  private FileSet files() {
    return FileSet.ofCalls(premises, round.calls(), "round " + round.number());
  }

  private void requireCalls(List<ProcessorId> expected) {
    List<ProcessorId> actual = round.invocations().stream().map(Invocation::processorId).toList();
    if (!actual.equals(expected)) {
      throw unmet(
          "to call "
              + inOrder(expected)
              + ", but it called "
              + inOrder(actual)
              + "."
              + round.skipped().stream()
                  .filter(skip -> expected.contains(skip.processorId()))
                  .map(skip -> "\n" + ProcessorExpectation.explain(premises.compilation(), skip))
                  .collect(joining()));
    }
  }

  private void requireUnclaimed(Set<String> expected) {
    if (!round.unclaimed().equals(expected)) {
      throw unmet(
          "to leave unclaimed "
              + Phrases.annotations(expected)
              + ", but it left "
              + Phrases.annotations(round.unclaimed())
              + ".");
    }
  }

  private static String inOrder(List<ProcessorId> processors) {
    return processors.isEmpty()
        ? "nobody"
        : processors.stream().map(ProcessorId::name).collect(joining(", then "));
  }

  private Unmet unmet(String rest) {
    return new Unmet("Expected round " + round.number() + " " + rest, premises.compilation());
  }
}
