package dev.ringside.result;

/** The phases of a compilation, in order. ECJ reveals only {@link #PROCESS}. */
public enum Phase {
  /** Reading sources, generated ones too. */
  PARSE,
  /** Declaring their types and members. */
  ENTER,
  /** Running processors. */
  PROCESS,
  /** Checking types and flow. */
  ANALYZE,
  /** Writing class files. */
  GENERATE
}
