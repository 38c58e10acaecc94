package dev.ringside.internal.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the place of an exception that could not come from another JVM, and prints the same. */
public final class StandIn extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String text;
  private final String[] classNames;

  /** The names are those of the real exception's class and of its superclasses. */
  public StandIn(String text, @Nullable String message, List<String> classNames) {
    super(message);
    this.text = text;
    this.classNames = classNames.toArray(String[]::new);
  }

  /** Whether an exception is of this type, or stands in for one that is. */
  public static boolean isA(Class<? extends Throwable> type, @Nullable Throwable thrown) {
    return thrown instanceof StandIn standIn
        ? List.of(standIn.classNames).contains(type.getName())
        : type.isInstance(thrown);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // It shows the name of the real class.
  public String toString() {
    return text;
  }
}
