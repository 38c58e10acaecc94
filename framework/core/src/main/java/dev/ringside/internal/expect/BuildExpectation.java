package dev.ringside.internal.expect;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.ringside.build.Build;
import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.rebuild.BuildStep;
import dev.ringside.internal.rebuild.Mismatch;
import dev.ringside.internal.rebuild.OutputComparison;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What a test can expect of one build in a series. */
public record BuildExpectation(Build build) {
  private static final int MOST_FILES_SHOWN = 6;

  public void matchesACleanBuild() {
    BuildStep step = build.step();
    String expected = "Expected " + step.title() + " to match a clean build";
    requireASecondBuild(expected);
    Compilation clean = step.clean().compilation();
    if (!clean.succeeded()) {
      throw unmet(
          expected
              + (build.succeeded()
                  ? ", but it succeeded, and a clean build fails"
                  : ", but both fail, which leaves no output to compare")
              + Quotes.firstMessage(clean, Message::isError)
              + (build.succeeded()
                  ? ""
                  : "\nIf they are meant to fail, use failsLikeACleanBuild()."));
    }
    if (!build.succeeded()) {
      throw unmet(
          expected
              + ", but it failed, and a clean build succeeds"
              + Quotes.firstMessage(build.compilation(), Message::isError));
    }
    if (!step.hasCalledAProcessor() && !clean.calledAProcessor()) {
      throw new Unmet(expected + ", but no build called a processor, so that says nothing.", clean);
    }
    List<Mismatch> mismatches =
        new OutputComparison(
                step, step.clean().output(), TestScope.comparisonFor(build.compilation()))
            .mismatches();
    if (!mismatches.isEmpty()) {
      throw Unmet.ofContent(
          expected
              + ".\n\n"
              + Phrases.lines(
                  mismatches.stream().map(BuildExpectation::describe).toList(), MOST_FILES_SHOWN)
              + "\n\n"
              + step.summary(),
          mismatches.stream().flatMap(one -> one.difference().stream()).findFirst().orElse(null),
          build.compilation());
    }
  }

  public void failsLikeACleanBuild() {
    failsWithErrorsOfACleanBuild();
    Compilation clean = build.step().clean().compilation();
    if (!clean.calledAProcessor()) {
      throw unmet(
          "Expected "
              + build.step().title()
              + " to fail like a clean build, but that fails without calling a processor, so it says nothing"
              + Quotes.firstMessage(clean, Message::isError));
    }
  }

  /**
   * A part of the sources gives only a part of the errors, so each must be among the clean ones.
   */
  public void failsWithErrorsOfACleanBuild() {
    String expected = "Expected " + build.step().title() + " to fail like a clean build";
    requireASecondBuild(expected);
    Compilation clean = build.step().clean().compilation();
    if (clean.succeeded()) {
      throw unmet(expected + ", but a clean build succeeds.");
    }
    if (build.succeeded()) {
      throw unmet(
          expected
              + ", but it succeeded. A clean build fails"
              + Quotes.firstMessage(clean, Message::isError));
    }
    Set<String> ofTheCleanBuild =
        clean.messages().stream().filter(Message::isError).map(Message::text).collect(toSet());
    Predicate<Message> isOwn =
        message -> message.isError() && !ofTheCleanBuild.contains(message.text());
    if (build.compilation().messages().stream().anyMatch(isOwn)) {
      throw unmet(
          expected
              + ", but it has an error of its own"
              + Quotes.firstMessage(build.compilation(), isOwn)
              + "\nA clean build fails"
              + Quotes.firstMessage(clean, Message::isError));
    }
  }

  public void recompiledExactly(String... paths) {
    Lookup.requireSome(paths, "source");
    requireExactly("recompile", paths, build.recompiled());
  }

  public void recompiledNothing() {
    requireExactly("recompile", new String[0], build.recompiled());
  }

  public void reprocessedExactly(String... types) {
    Lookup.requireSome(types, "type");
    requireExactly("process the class files of", types, build.reprocessed());
  }

  public void wasIncremental() {
    if (build.fullBuildReason().isPresent()) {
      throw unmet(
          "Expected "
              + build.step().title()
              + " to be incremental, but it was a full build, since "
              + build.fullBuildReason().get()
              + ".");
    }
  }

  private void requireASecondBuild(String expected) {
    if (build.step().number() == 0) {
      throw unmet(
          expected
              + ", but it is one itself, so that says nothing. Assert on what rebuild() returns.");
    }
  }

  private void requireExactly(String action, String[] names, List<String> actual) {
    Set<String> expected = new TreeSet<>(List.of(names));
    if (!expected.equals(Set.copyOf(actual))) {
      Set<String> missing = Sets.difference(expected, Set.copyOf(actual));
      Set<String> extra = Sets.difference(new TreeSet<>(actual), expected);
      throw unmet(
          "Expected "
              + build.step().title()
              + " to "
              + action
              + (expected.isEmpty() ? " nothing." : " exactly " + Phrases.list(expected) + ".")
              + (missing.isEmpty() ? "" : "\nMissing: " + Phrases.list(missing))
              + (extra.isEmpty() ? "" : "\nUnexpected: " + Phrases.list(extra)));
    }
  }

  private static String describe(Mismatch mismatch) {
    return mismatch.observation()
        + mismatch
            .difference()
            .map(one -> "\n" + one.description().indent(2).stripTrailing())
            .orElse("");
  }

  private Unmet unmet(String headline) {
    String text = headline + "\n\n" + build.step().summary();
    return build.compilation().rounds().isEmpty()
        ? Unmet.ofContent(text, null, build.compilation())
        : new Unmet(text, build.compilation());
  }
}
