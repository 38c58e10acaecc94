package dev.ringside.internal.recording;

/** How far processors may go before they count as generating for ever. */
public record Limits(int rounds, long outputBytes) {
  public static final Limits DEFAULT = new Limits(100, 64L << 20);

  /** Empty files take memory too. */
  long files() {
    return Math.max(100_000, outputBytes / 1024);
  }
}
