package dev.ringside.internal.request;

import dev.ringside.internal.text.Phrases;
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

  public static String describeRounds(int rounds, String why) {
    return "Processing had not ended after "
        + Phrases.count(rounds, "round")
        + ": "
        + why
        + ". If so many rounds are meant, raise the limit with TestCompiler.withRoundLimit.";
  }

  public static String describeOutput(String limit, String writer, String path) {
    return "The output passed "
        + limit
        + " while "
        + writer
        + " was writing "
        + path
        + ". If so much output is meant, raise the limit with TestCompiler.withOutputLimit.";
  }

  public String describeMessages(String when) {
    return "The messages passed the limit of "
        + messages()
        + when
        + ". If so many are meant, raise the limit with TestCompiler.withOutputLimit.";
  }
}
