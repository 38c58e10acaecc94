package dev.ringside.internal.checks;

/** What a fault does to a processor's users, worst first. */
public enum Harm {
  WRONG_OUTPUT,
  BROKEN_BUILD,
  NUISANCE
}
