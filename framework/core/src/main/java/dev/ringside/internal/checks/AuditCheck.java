package dev.ringside.internal.checks;

/** One check: it turns the plain request into others, and judges what comes of them. */
public interface AuditCheck {
  Verdict run(Trials trials);

  /** Whether what it varies may show while the processors' classes are loaded. */
  default boolean needsFreshClasses() {
    return false;
  }

  /** Whether its verdict rests on code being compiled, and not only processed. */
  default boolean needsCompiledCode() {
    return false;
  }

  /**
   * Whether a change that this check found is also the cause of a later check's change to the same
   * subject, so that the later one is no finding of its own. That a file is missing twice says
   * nothing of the cause, unless one check saw both.
   */
  default boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return own.after().equals(later.after()) && (equals(laterCheck) || !later.after().isEmpty());
  }
}
