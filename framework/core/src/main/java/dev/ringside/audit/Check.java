package dev.ringside.audit;

/** What an audit varies, or which rules it applies. */
public enum Check {
  /** The same again: output that depends on hash order, time or static state. */
  RERUN,
  /** The inputs in another order. */
  SOURCE_ORDER,
  /** The processors in another order. Those from one jar on a processor path stay together. */
  PROCESSOR_ORDER,
  /**
   * Types that the fixture depends on, or all its types, are generated and arrive a round later.
   */
  LATE_TYPES,
  /** Types that the fixture depends on, and that no processor is after, arrive as class files. */
  PRECOMPILED_TYPES,
  /** A Turkish default locale with Arabic digits, in a JVM of its own. */
  LOCALE,
  /** The environment is a wrapper, as under Gradle and IntelliJ. */
  WRAPPED_ENVIRONMENT,
  /** Gradle's rules for the kind of incremental processor that is declared. */
  INCREMENTAL,
  /** A processor that supports {@code *} claims annotations, so later ones never see them. */
  STARVATION,
  /**
   * A source created in the last round, a file never closed, a refused Filer call, an undeclared
   * option, or a supported source version older than the compilation's.
   */
  HYGIENE
}
