package dev.ringside.result;

import java.util.Optional;
import java.util.OptionalInt;
import javax.tools.Diagnostic;

/**
 * An error, warning or note from a processor or from the compiler.
 *
 * @param kind its kind, as the compiler reports it
 * @param text its text in {@code Locale.ROOT}, without a position
 * @param code the compiler's key for it, such as {@code compiler.err.cant.resolve}
 * @param file the path of the input or generated file that it is about
 * @param line its line, from 1
 * @param column its column from 1, as the compiler counts: javac has a tab stop every 8 columns
 * @param lineContent the text of that line
 * @param processorId the processor that reported it, or whose Filer call drew it
 * @param round the round in which that happened
 */
public record Message(
    Diagnostic.Kind kind,
    String text,
    Optional<String> code,
    Optional<String> file,
    OptionalInt line,
    OptionalInt column,
    Optional<String> lineContent,
    Optional<ProcessorId> processorId,
    OptionalInt round) {

  /** The class name of the processor that reported it; empty for the compiler's own messages. */
  public Optional<String> processor() {
    return processorId.map(ProcessorId::className);
  }

  /** Whether this is an error. */
  public boolean isError() {
    return kind == Diagnostic.Kind.ERROR;
  }

  /** Whether this is a warning, mandatory or not. */
  public boolean isWarning() {
    return kind == Diagnostic.Kind.WARNING || kind == Diagnostic.Kind.MANDATORY_WARNING;
  }

  /** Whether this is neither an error nor a warning. */
  public boolean isNote() {
    return !isError() && !isWarning();
  }

  /** The message as javac prints it, such as {@code demo/A.java:3: error: text}. */
  @Override
  public String toString() {
    String position =
        file.map(path -> path + (line.isPresent() ? ":" + line.getAsInt() : "") + ": ").orElse("");
    return position + (isError() ? "error" : isWarning() ? "warning" : "note") + ": " + text;
  }
}
