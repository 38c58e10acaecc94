package dev.ringside.audit;

import dev.ringside.internal.checks.Change;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Difference;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One fault that an audit found. */
public final class Finding {
  private static final int MOST_CHANGES_IN_THE_TEXT = 3;

  private final Check check;
  private final String processor;
  private final String variation;
  private final String evidence;
  private final String advice;
  private final List<String> observations;
  private final Map<String, Difference> differences = new LinkedHashMap<>();

  /** A rule that is broken. */
  Finding(Check check, String processor, String rule, String seen, String advice) {
    this(check, processor, rule, seen, List.of(seen), advice);
  }

  /** A variation that changes the result. */
  Finding(Check check, String processor, String variation, List<Change> changes, String advice) {
    this(
        check,
        processor,
        variation,
        Phrases.lines(changes.stream().map(Change::description).toList(), MOST_CHANGES_IN_THE_TEXT),
        changes.stream().map(Change::observation).toList(),
        advice);
    for (Change change : changes) {
      change
          .difference()
          .ifPresent(difference -> differences.put(change.observation(), difference));
    }
  }

  private Finding(
      Check check,
      String processor,
      String variation,
      String evidence,
      List<String> observations,
      String advice) {
    this.check = check;
    this.processor = processor;
    this.variation = variation;
    this.evidence = evidence;
    this.observations = observations;
    this.advice = advice;
  }

  /** The check that found it. */
  public Check check() {
    return check;
  }

  /** The name of the processor at fault, as in the transcript. */
  public String processor() {
    return processor;
  }

  /** The smallest variation found that shows it, or the rule that is broken. */
  public String variation() {
    return variation;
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
        + (evidence + "\n" + advice).indent(2).stripTrailing();
  }
}
