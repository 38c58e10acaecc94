package dev.ringside.internal.engine.worker;

import dev.ringside.internal.recording.StandIn;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A throwable on its way to another JVM. It arrives as itself, without the fields that cannot be
 * serialized. If it needs those for its message, or its class is not to be had there, it arrives as
 * one that prints the same.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record PortableThrowable(
    byte[] whole,
    String text,
    @Nullable String message,
    List<String> classNames,
    StackTraceElement[] trace,
    @Nullable Object cause)
    implements Serializable {
  private static final int MOST_CAUSES = 20;

  static PortableThrowable of(Throwable thrown) {
    return of(thrown, MOST_CAUSES);
  }

  private static PortableThrowable of(Throwable thrown, int causesLeft) {
    byte[] whole;
    try {
      whole = Wire.write(thrown, part -> part instanceof Serializable ? part : null);
    } catch (IOException | RuntimeException unwritable) {
      whole = new byte[0];
    }
    Throwable cause = thrown.getCause();
    return new PortableThrowable(
        whole,
        thrown.toString(),
        thrown.getMessage(),
        Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
            .map(Class::getName)
            .toList(),
        thrown.getStackTrace(),
        cause == null || causesLeft == 0 ? null : of(cause, causesLeft - 1));
  }

  private Object readResolve() {
    try {
      Object real = Wire.readOrThrow(whole);
      if (real.toString().equals(text)) {
        return real;
      }
    } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError ignored) {
      // Its class, or that of a cause, is only on the processor path or in the other JDK.
    }
    Throwable standIn =
        classNames.contains(AssertionError.class.getName())
            ? new AssertionError(String.valueOf(message))
            : new StandIn(text, message, classNames);
    standIn.setStackTrace(trace);
    return standIn.initCause((Throwable) cause);
  }
}
