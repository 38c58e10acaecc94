package dev.ringside.result;

import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.RecordedMessage.Position;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import javax.tools.Diagnostic;

/** An error, warning or note from a processor or from the compiler. */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class Message extends Value {
  private final RecordedMessage recorded;

  Message(RecordedMessage recorded) {
    this.recorded = recorded;
  }

  /** Its kind, as the compiler reports it. */
  public Diagnostic.Kind kind() {
    return recorded.kind();
  }

  /** Its text in {@code Locale.ROOT}, without a position. */
  public String text() {
    return recorded.text();
  }

  /** The compiler's key for it, such as {@code compiler.err.cant.resolve}. */
  public Optional<String> code() {
    return Optional.ofNullable(recorded.code());
  }

  /** The path of the input or generated file that it is about. */
  public Optional<String> file() {
    return Optional.ofNullable(recorded.position()).map(Position::file);
  }

  /** Its line, from 1. */
  public OptionalInt line() {
    return ofPosition(1, Position::line);
  }

  /** Its column from 1, as the compiler counts: javac has a tab stop every 8 columns. */
  public OptionalInt column() {
    return ofPosition(1, Position::column);
  }

  /** The index in its file's text of the character that it points at. */
  public OptionalInt offset() {
    return ofPosition(0, Position::offset);
  }

  /** The index in its file's text at which the code that it is about starts. */
  public OptionalInt startOffset() {
    return ofPosition(0, Position::startOffset);
  }

  /** The index in its file's text just after the code that it is about. */
  public OptionalInt endOffset() {
    return ofPosition(0, Position::endOffset);
  }

  /** The text of its line. */
  public Optional<String> lineContent() {
    return Optional.ofNullable(recorded.position()).map(Position::lineContent);
  }

  /** The processor that reported it, or whose Filer call drew it. */
  public Optional<ProcessorId> processorId() {
    return Optional.ofNullable(recorded.reporter()).map(Caller::processor).map(ProcessorId::new);
  }

  /** The class name of the processor that reported it; empty for the compiler's own messages. */
  public Optional<String> processor() {
    return processorId().map(ProcessorId::className);
  }

  /** The round in which it was reported. */
  public OptionalInt round() {
    return atLeast(1, recorded.round());
  }

  /** Whether this is an error. */
  public boolean isError() {
    return recorded.isError();
  }

  /** Whether this is a warning, mandatory or not. */
  public boolean isWarning() {
    return recorded.isWarning();
  }

  /** Whether this is neither an error nor a warning. */
  public boolean isNote() {
    return !isError() && !isWarning();
  }

  /** The message as javac prints it, such as {@code demo/A.java:3: error: text}. */
  @Override
  public String toString() {
    return recorded.toString();
  }

  @Override
  RecordedMessage state() {
    return recorded;
  }

  private OptionalInt ofPosition(int least, ToIntFunction<Position> part) {
    Position position = recorded.position();
    return position == null ? OptionalInt.empty() : atLeast(least, part.applyAsInt(position));
  }
}
