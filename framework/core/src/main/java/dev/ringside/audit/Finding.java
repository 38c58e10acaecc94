package dev.ringside.audit;

/**
 * One fault that an audit found.
 *
 * @param check the check that found it
 * @param processor the name of the processor at fault, as in the transcript
 * @param variation the smallest variation found that shows it, or the rule that is broken
 * @param evidence the diff against the plain compilation, or what was seen
 * @param advice what the processor's users would suffer, and the usual fix
 */
public record Finding(
    Check check, String processor, String variation, String evidence, String advice) {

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
