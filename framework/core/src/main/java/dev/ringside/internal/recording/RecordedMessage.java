package dev.ringside.internal.recording;

import java.io.Serializable;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * An error, warning or note.
 *
 * @param position null if it is about no file
 * @param reporter null for the compiler's own messages
 * @param round 0 if it belongs to none
 */
public record RecordedMessage(
    Diagnostic.Kind kind,
    String text,
    @Nullable String code,
    @Nullable Position position,
    @Nullable Caller reporter,
    int round)
    implements Serializable {

  /** Lines and columns count from 1, and offsets from 0. What is unknown is negative. */
  public record Position(
      String file,
      int line,
      int column,
      int startOffset,
      int offset,
      int endOffset,
      @Nullable String lineContent)
      implements Serializable {}

  public boolean isError() {
    return kind == Diagnostic.Kind.ERROR;
  }

  public boolean isWarning() {
    return kind == Diagnostic.Kind.WARNING || kind == Diagnostic.Kind.MANDATORY_WARNING;
  }

  /** As javac prints it. */
  @Override
  public String toString() {
    String place =
        position == null
            ? ""
            : position.file() + (position.line() > 0 ? ":" + position.line() : "") + ": ";
    return place + (isError() ? "error" : isWarning() ? "warning" : "note") + ": " + text;
  }
}
