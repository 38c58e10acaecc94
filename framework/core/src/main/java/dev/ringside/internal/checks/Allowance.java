package dev.ringside.internal.checks;

/** A number of compilations that some work may take from now on. */
final class Allowance {
  private final Trials trials;
  private final int last;

  Allowance(Trials trials, int compilations) {
    this.trials = trials;
    this.last = trials.compilations() + compilations;
  }

  boolean isSpent() {
    return trials.compilations() >= last;
  }
}
