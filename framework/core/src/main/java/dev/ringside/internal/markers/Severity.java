package dev.ringside.internal.markers;

import dev.ringside.result.Message;
import java.util.Locale;

/** The three kinds of message that tests tell apart. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  static Severity named(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  static Severity of(Message message) {
    return message.isError() ? ERROR : message.isWarning() ? WARNING : NOTE;
  }

  public boolean includes(Message message) {
    return of(message) == this;
  }

  public String withArticle() {
    return (this == ERROR ? "an " : "a ") + this;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
