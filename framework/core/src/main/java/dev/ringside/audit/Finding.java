package dev.ringside.audit;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.internal.checks.Change;
import dev.ringside.internal.checks.Effects;
import dev.ringside.internal.checks.Sample;
import dev.ringside.internal.checks.Verdict;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One fault that an audit found. */
public final class Finding {
  private static final int MOST_CHANGES_IN_THE_TEXT = 3;

  /** What a fault does to the processor's users, worst first. */
  public enum Harm {
    /** The build succeeds, but its output is wrong or incomplete. */
    WRONG_OUTPUT("silently wrong output"),
    /** The build fails. */
    BROKEN_BUILD("a broken build"),
    /** Warnings, slow builds, or output that changes but means the same. */
    NUISANCE("a nuisance");

    private final String words;

    Harm(String words) {
      this.words = words;
    }

    /** For example "a broken build". */
    public String description() {
      return words;
    }
  }

  private final Check check;
  private final String processor;
  private final String variation;
  private final String evidence;
  private final String advice;
  private final Harm harm;
  private final String cause;
  private final String instance;
  private final CaseFolder smallest;
  private final CaseFolder toSave;
  private final List<String> observations;
  private final Map<String, Difference> differences = new LinkedHashMap<>();

  /** A rule that is broken. */
  Finding(Check check, Verdict.Violation violation, CaseFolder fixture) {
    this.check = check;
    this.processor = violation.processor();
    this.variation = violation.rule();
    this.evidence = violation.evidence();
    this.advice = violation.advice();
    this.harm = Harm.valueOf(violation.harm().name());
    this.cause = violation.rule();
    this.instance = joined(violation.rule(), Effects.inOneLine(violation.subjects()));
    Sample sample = violation.sample();
    this.smallest = narrowed(fixture, sample);
    this.toSave = sample != null && sample.needsTheFixture() ? fixture : smallest;
    this.observations = List.of(violation.evidence());
  }

  /** A variation that changes the result. */
  Finding(
      Check check,
      String processor,
      Verdict.Differs differs,
      List<Change> changes,
      CaseFolder fixture) {
    Effects effects = new Effects(changes);
    this.check = check;
    this.processor = processor;
    this.variation = differs.variation();
    this.evidence =
        Phrases.lines(changes.stream().map(Change::description).toList(), MOST_CHANGES_IN_THE_TEXT);
    this.advice = differs.advice();
    this.harm = Harm.valueOf(effects.harm().name());
    this.cause = joined(differs.rule(), effects.kind());
    this.instance =
        joined(
            differs.rule().isEmpty() ? variation : differs.rule(),
            Effects.inOneLine(effects.each(check != Check.RERUN)));
    this.smallest = narrowed(fixture, differs.sample());
    this.toSave = smallest;
    this.observations = changes.stream().map(Change::observation).toList();
    for (Change change : changes) {
      change
          .difference()
          .ifPresent(difference -> differences.put(change.observation(), difference));
    }
  }

  /**
   * The check, the processor and the kind of fault, in one line. It is the same in every run, and
   * for every fixture that shows this kind of fault, so findings can be grouped by it.
   */
  public String id() {
    return check + " " + processor + ": " + cause;
  }

  /**
   * Its line in a file of accepted findings. Unlike {@link #id}, it tells apart the faults of one
   * kind in one fixture, by what they affect.
   */
  public String acceptedAs() {
    return AcceptedFile.spelt(check + " " + processor + ": " + instance);
  }

  /** The check that found it. */
  public Check check() {
    return check;
  }

  /**
   * The name of the processor at fault, as in the transcript, which is not its class's qualified
   * name.
   */
  public String processor() {
    return processor;
  }

  /** The smallest variation found that shows it, or the rule that is broken. */
  public String variation() {
    return variation;
  }

  /** What the processor's users get. */
  public Harm harm() {
    return harm;
  }

  /** The diff against the plain compilation, or what was seen. */
  public String evidence() {
    return evidence;
  }

  /** Each thing that was seen, such as {@code demo/G.java differs:}, without its diff. */
  public List<String> observations() {
    return observations;
  }

  /**
   * The diffs, by the observations that have one. The expected side of each is the plain
   * compilation's.
   */
  public Map<String, Difference> differences() {
    return Collections.unmodifiableMap(differences);
  }

  /** What the processor's users would suffer, and the usual fix. */
  public String advice() {
    return advice;
  }

  /** The smallest input found that shows it, which may be the fixture itself. */
  public List<Source> input() {
    return smallest.files();
  }

  /** The compiler options that go with {@link #input}. */
  public List<String> options() {
    return smallest.options();
  }

  /**
   * Writes the input as a new case in a folder of cases, which an audited {@code ProcessorTest} can
   * run. It takes a name that is free, and so overwrites nothing. For output that is silently left
   * out, it writes the plain fixture, from which the audit finds that again.
   *
   * @return the case's folder
   */
  @CanIgnoreReturnValue
  public Path saveAsCase(Path cases) {
    return toSave.writeBelow(cases, check + " " + processor, toString());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Finding && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** All of it, as a paragraph. */
  @Override
  public String toString() {
    return check
        + ": "
        + processor
        + ", "
        + variation
        + "\n"
        + (evidence + "\nHarm: " + harm.description() + ". " + advice).indent(2).stripTrailing();
  }

  private static CaseFolder narrowed(CaseFolder fixture, @Nullable Sample sample) {
    return sample == null ? fixture : fixture.narrowedTo(sample);
  }

  private static String joined(String cause, String effect) {
    return cause + (cause.isEmpty() || effect.isEmpty() ? "" : " -> ") + effect;
  }
}
