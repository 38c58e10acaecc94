package dev.ringside.result;

/**
 * The phases of a compilation, in order. ECJ reveals only {@link #PROCESS}. With Kotlin, {@link
 * #PARSE} is the making of stubs, {@link #ANALYZE} is kotlinc and {@link #GENERATE} is javac.
 */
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
