package dev.ringside.internal.request;

import java.io.Serializable;

/** How far processors may go before they count as generating for ever. */
public record Limits(int rounds, long outputBytes) implements Serializable {
  public static final Limits DEFAULT = new Limits(100, 64L << 20);

  /** Empty files cost too: javac compares each new one with all before it. */
  public long files() {
    return Math.max(20_000, outputBytes / 4096);
  }

  public long messages() {
    return Math.max(100_000, outputBytes / 1024);
  }
}
