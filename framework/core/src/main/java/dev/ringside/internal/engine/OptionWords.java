package dev.ringside.internal.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Iterator;

/** Reads a compiler's option, whose value is the next word, or follows an = in a long option. */
public final class OptionWords {
  private OptionWords() {}

  public static String nameOf(String option) {
    return option.startsWith("--") ? option.split("=", 2)[0] : option;
  }

  /** Takes the value from the words that follow, unless the option holds it. */
  @CanIgnoreReturnValue
  public static String valueOf(String option, Iterator<String> rest) {
    if (option.contains("=")) {
      return option.substring(option.indexOf('=') + 1);
    }
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value, as the next string.");
    }
    return rest.next();
  }
}
