package dev.ringside.internal.checks;

import java.util.List;

/**
 * What the processors made of one variation.
 *
 * @param symptom stays the same while the input is shrunk
 * @param site is the same for two variations that meet one fault; empty if that is unknown
 * @param hint names the annotated type that it is about, if that is known
 * @param subjects the files or the place that are at fault, so that accepting it accepts no others
 */
record Reaction(
    Reaction.Kind kind,
    String processor,
    String symptom,
    String site,
    String evidence,
    String hint,
    List<String> subjects) {
  Reaction(Kind kind, String processor, String symptom, String site, String evidence, String hint) {
    this(kind, processor, symptom, site, evidence, hint, List.of());
  }

  enum Kind {
    PASSED(""),
    /** With a message of their own, or where they may do so without one. */
    REJECTED(""),
    /** The variation is not valid, or something else than a processor is at fault. */
    UNCLEAR(""),
    CRASHED("crashes on"),
    BROKEN("generates code that does not compile for"),
    LOST("silently leaves out output for"),
    WARNED("generates code that draws warnings for");

    private final String wording;

    Kind(String wording) {
      this.wording = wording;
    }
  }

  static Reaction of(Kind kind) {
    return new Reaction(kind, "", "", "", "", "");
  }

  Reaction about(List<String> others) {
    return new Reaction(kind, processor, symptom, site, evidence, hint, others);
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean isFault() {
    return !kind.wording.isEmpty();
  }

  boolean repeats(Reaction other) {
    return kind == other.kind && processor.equals(other.processor) && symptom.equals(other.symptom);
  }

  Verdict.Violation asViolation(String cause, String detail, String remedy, Sample sample) {
    Harm harm =
        is(Kind.LOST) ? Harm.WRONG_OUTPUT : is(Kind.WARNED) ? Harm.NUISANCE : Harm.BROKEN_BUILD;
    String suffering =
        switch (harm) {
          case WRONG_OUTPUT -> "Its users get less output, and no message says so. ";
          case BROKEN_BUILD ->
              "Its users get a broken build that does not tell them what to change. ";
          case NUISANCE -> "Its users cannot suppress that, and it fails builds with -Werror. ";
        };
    return new Verdict.Violation(
        processor,
        kind.wording + " " + cause,
        detail + ":\n" + evidence,
        suffering + remedy,
        harm,
        sample,
        subjects);
  }
}
