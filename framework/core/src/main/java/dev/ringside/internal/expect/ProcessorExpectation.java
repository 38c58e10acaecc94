package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Ints;
import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Call;
import dev.ringside.result.Compilation;
import dev.ringside.result.Initialization;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Round;
import dev.ringside.result.Skip;
import dev.ringside.result.Starvation;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a test can expect of one processor. Saying what it did not do in its calls also expects that
 * it was called, since the claim would be empty otherwise.
 *
 * @param round the one round to look at, or null for all
 */
public record ProcessorExpectation(
    Premises premises, ProcessorInfo processor, @Nullable Round round) {

  /** What a processor claims by returning true in a round without annotations. */
  private static final String EVERYTHING = "*";

  public ProcessorExpectation inRound(int number) {
    return new ProcessorExpectation(premises, processor, new Lookup(compilation()).round(number));
  }

  public void wasCalled() {
    requireCalled("to be called");
  }

  public void wasNeverCalled() {
    if (!invocations().isEmpty()) {
      throw unmet("never to be called", "it was called in " + calledRounds());
    }
    premises.requireRounds(processor.id() + " never to be called");
  }

  public void wasCalledInRounds(int... rounds) {
    if (rounds.length == 0) {
      throw new IllegalArgumentException("Name at least one round, or use wasNeverCalled().");
    }
    String expectation = "to be called in rounds " + Phrases.list(Ints.asList(rounds));
    requireCalled(expectation);
    if (!invocations().stream().map(Call::round).toList().equals(Ints.asList(rounds))) {
      throw unmet(expectation, "it was called in " + calledRounds());
    }
  }

  public void wasInitialized() {
    if (calls().stream().noneMatch(Initialization.class::isInstance)) {
      throw unmet("to be initialised", "it was not", whyNotCalled());
    }
  }

  public void wasNeverInitialized() {
    for (Call call : calls()) {
      if (call instanceof Initialization) {
        throw unmet("never to be initialised", "that happened in round " + call.round());
      }
    }
    premises.requireRounds(processor.id() + " never to be initialised");
  }

  public void wasOffered(String... annotations) {
    premises.requireClaims();
    Set<String> expected = new Lookup(compilation()).annotations(annotations);
    String expectation = "to be offered " + Phrases.annotations(expected);
    requireCalled(expectation);
    if (!all(Invocation::offered).containsAll(expected)) {
      throw unmet(
          expectation,
          "it was offered " + nothingOr(all(Invocation::offered)),
          whyNotOffered(expected));
    }
  }

  public void wasNotOffered(String... annotations) {
    premises.requireClaims();
    Set<String> unwanted = new Lookup(compilation()).annotations(annotations);
    if (!Collections.disjoint(all(Invocation::offered), unwanted)) {
      throw unmet(
          "not to be offered " + Phrases.annotations(unwanted),
          "it was offered " + nothingOr(all(Invocation::offered)));
    }
  }

  public void claimed(String... annotations) {
    premises.requireClaims();
    requireClaims("to claim ", claimsNamed(annotations), false);
  }

  public void claimedOnly(String... annotations) {
    premises.requireClaims();
    requireClaims("to claim only ", claimsNamed(annotations), true);
  }

  public void claimedNothing() {
    premises.requireClaims();
    requireClaims("to claim ", Set.of(), true);
  }

  public void returned(boolean... values) {
    premises.requireClaims();
    String expectation = "to return " + Phrases.list(Booleans.asList(values));
    requireCalled(expectation);
    if (!returnValues().equals(Booleans.asList(values).stream().map(String::valueOf).toList())) {
      throw unmet(expectation, "its calls gave " + Phrases.list(returnValues()));
    }
  }

  public void alwaysReturned(boolean value) {
    premises.requireClaims();
    String expectation = "always to return " + value;
    requireCalled(expectation);
    if (!returnValues().stream().allMatch(String.valueOf(value)::equals)) {
      throw unmet(expectation, "its calls gave " + Phrases.list(returnValues()));
    }
  }

  public void wasStarvedBy(String claimer) {
    premises.requireClaims();
    ProcessorId id = new Lookup(compilation()).processor(claimer).id();
    if (starvations().stream().noneMatch(starvation -> starvation.by().equals(id))) {
      throw unmet(
          "to be starved by " + id,
          id.position() < processor.id().position()
              ? id + " claimed nothing that it supports"
              : id + " does not run before it",
          sentences(starvations()));
    }
  }

  public void wasNotStarved() {
    premises.requireClaims();
    if (!starvations().isEmpty()) {
      throw unmet("not to be starved", "it was", sentences(starvations()));
    }
    premises.requireRounds(processor.id() + " not to be starved");
  }

  public void generatedExactly(String... names) {
    files().requireExactly(names);
  }

  public void generatedNothing() {
    requireCalled("to run and generate nothing");
    files().requireNone();
  }

  public void reportedNothing() {
    requireCalled("to run and report nothing");
    MessageExpectation.requireKnownReporters(compilation());
    List<Message> messages = calls().stream().flatMap(call -> call.messages().stream()).toList();
    if (!messages.isEmpty()) {
      throw unmet(
          "to report nothing",
          "it reported " + Phrases.count(messages.size(), "message"),
          Quotes.message(messages.get(0)));
    }
  }

  /** In sentences, why a processor was left out. */
  static String explain(Compilation compilation, Skip skip) {
    if (!skip.starvations().isEmpty()) {
      return sentences(skip.starvations());
    }
    ProcessorInfo processor = compilation.processors().get(skip.processorId().position() - 1);
    return switch (skip.reason()) {
      case COMPILER_STOPPED -> "The compiler stopped before it reached " + processor.id() + ".";
      case NOT_REACHED -> "Nothing was left unclaimed, so " + processor.id() + " was not reached.";
      case NOTHING_MATCHED, CLAIMED_EARLIER -> explainNoMatch(compilation, processor);
    };
  }

  private static String explainNoMatch(Compilation compilation, ProcessorInfo processor) {
    Set<String> supported = processor.supportedAnnotationTypes().orElse(Set.of());
    if (supported.isEmpty()) {
      return processor.id()
          + " supports no annotation. Give it @SupportedAnnotationTypes, which is not inherited.";
    }
    List<String> others =
        compilation.rounds().stream()
            .flatMap(round -> round.annotations().stream())
            .filter(name -> !processor.maySupport(name))
            .toList();
    String hint =
        supported.stream()
            .map(name -> NearNames.hint(name, others))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    return "No annotation matched what "
        + processor.id()
        + " supports: "
        + Phrases.list(supported)
        + "."
        + hint;
  }

  private void requireClaims(String verb, Set<String> expected, boolean exactly) {
    String expectation = verb + nothingOr(expected);
    requireCalled(expectation);
    Set<String> actual = all(Invocation::claimed);
    List<Round> ended = emptyRoundsEnded();
    List<Starvation> starved =
        ended.stream()
            .flatMap(one -> one.starvations().stream())
            .filter(starvation -> starvation.by().equals(processor.id()))
            .toList();
    if (!ended.isEmpty() && expected.contains(EVERYTHING)) {
      actual.add(EVERYTHING);
    } else if (!ended.isEmpty() && exactly && (expected.isEmpty() || !starved.isEmpty())) {
      throw unmet(
          expectation,
          "it supports * and returned true in round "
              + ended.get(0).number()
              + ", which had no annotations",
          "That keeps later processors from being called"
              + (starved.isEmpty() ? "" : ", here " + starved.get(0).starved())
              + ". If it is meant, name \"*\" among its claims.");
    }
    if (exactly ? !actual.equals(expected) : !actual.containsAll(expected)) {
      Set<String> passedOn = new TreeSet<>(expected);
      passedOn.removeAll(actual);
      passedOn.retainAll(all(Invocation::offered));
      throw unmet(
          expectation,
          "it claimed " + nothingOr(actual),
          passedOn.isEmpty()
              ? whyNotOffered(expected)
              : "It was offered " + Phrases.annotations(passedOn) + ", and returned false.");
    }
  }

  private Set<String> claimsNamed(String... names) {
    Lookup.requireSome(names, "annotation");
    Lookup lookup = new Lookup(compilation());
    return Arrays.stream(names)
        .map(name -> name.equals(EVERYTHING) ? name : lookup.annotation(name))
        .collect(toCollection(TreeSet::new));
  }

  /** The rounds without annotations in which it ended the search for processors. */
  private List<Round> emptyRoundsEnded() {
    return rounds().stream()
        .filter(one -> one.annotations().isEmpty() && !one.isLast() && processor.maySupport(""))
        .filter(one ->
            one.invocations().stream()
                .anyMatch(call -> call.processorId().equals(processor.id()) && call.returned()))
        .toList();
  }

  private Compilation compilation() {
    return premises.compilation();
  }

  private void requireCalled(String expectation) {
    if (invocations().isEmpty()) {
      throw unmet(
          expectation, round == null ? "it was never called" : "it was not called", whyNotCalled());
    }
  }

  private String whyNotCalled() {
    return (round == null ? compilation().neverCalled() : round.skipped())
        .stream()
            .filter(skip -> skip.processorId().equals(processor.id()))
            .map(skip -> explain(compilation(), skip))
            .collect(joining());
  }

  private String whyNotOffered(Set<String> expected) {
    List<String> unsupported =
        expected.stream().filter(name -> !processor.maySupport(name)).toList();
    return unsupported.isEmpty()
        ? sentences(
            starvations().stream()
                .filter(s -> !Collections.disjoint(s.annotations(), expected))
                .toList())
        : "It does not support " + Phrases.annotations(unsupported) + ".";
  }

  private List<Round> rounds() {
    return round == null ? compilation().rounds() : List.of(round);
  }

  private List<Call> calls() {
    return rounds().stream()
        .flatMap(one -> one.calls().stream())
        .filter(call -> call.processorId().equals(processor.id()))
        .toList();
  }

  private List<Invocation> invocations() {
    return calls().stream()
        .filter(Invocation.class::isInstance)
        .map(Invocation.class::cast)
        .toList();
  }

  private List<Starvation> starvations() {
    return rounds().stream()
        .flatMap(one -> one.starvations().stream())
        .filter(starvation -> starvation.starved().equals(processor.id()))
        .toList();
  }

  private Set<String> all(Function<Invocation, Set<String>> annotations) {
    return invocations().stream()
        .flatMap(call -> annotations.apply(call).stream())
        .collect(toCollection(TreeSet::new));
  }

  private List<String> returnValues() {
    return invocations().stream()
        .map(call -> call.threw() ? "an exception" : String.valueOf(call.returned()))
        .toList();
  }

  private String calledRounds() {
    List<Integer> numbers = invocations().stream().map(Call::round).toList();
    return (numbers.size() == 1 ? "round " : "rounds ") + Phrases.list(numbers);
  }

  private FileSet files() {
    return FileSet.ofCalls(
        premises, calls(), processor.id() + (round == null ? "" : " in round " + round.number()));
  }

  private static String sentences(List<Starvation> starvations) {
    return starvations.stream().limit(5).map(Starvation::toString).collect(joining("\n"));
  }

  private static String nothingOr(Set<String> annotations) {
    return annotations.isEmpty() ? "nothing" : Phrases.annotations(annotations);
  }

  private Unmet unmet(String expectation, String actual) {
    return unmet(expectation, actual, "");
  }

  private Unmet unmet(String expectation, String actual, String why) {
    return new Unmet(
        "Expected "
            + processor.id()
            + " "
            + expectation
            + (round == null ? "" : " in round " + round.number())
            + ", but "
            + actual
            + "."
            + (why.isEmpty() ? "" : "\n" + why),
        compilation());
  }
}
