package dev.ringside.audit;

import org.jspecify.annotations.Nullable;

/** One fault that an audit found. */
public final class Finding {
  private final Check check;
  private final String processor;
  private final String variation;
  private final String evidence;
  private final String advice;

  Finding(Check check, String processor, String variation, String evidence, String advice) {
    this.check = check;
    this.processor = processor;
    this.variation = variation;
    this.evidence = evidence;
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
