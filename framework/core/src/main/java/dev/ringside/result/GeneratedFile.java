package dev.ringside.result;

import dev.ringside.internal.text.ByteOrderMark;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * A file that a processor wrote.
 *
 * @param kind which of the Filer's methods created it
 * @param location {@code SOURCE_OUTPUT} or {@code CLASS_OUTPUT}
 * @param content its path and bytes
 * @param typeName the qualified name that a source or class file was created for
 * @param processorId the processor that created it
 * @param createdInRound the round in which it was created
 * @param closedInRound the round in which it was closed; empty if it never was
 * @param origins its originating elements; null without a wrapped environment
 */
public record GeneratedFile(
    Kind kind,
    StandardLocation location,
    Source content,
    Optional<String> typeName,
    ProcessorId processorId,
    int createdInRound,
    OptionalInt closedInRound,
    @Nullable List<Origin> origins) {

  /** What a file was created as. */
  public enum Kind {
    /** From {@code createSourceFile}. */
    SOURCE,
    /** From {@code createClassFile}. */
    CLASS,
    /** From {@code createResource}, whatever its name. */
    RESOURCE
  }

  /**
   * An originating element that the processor gave the Filer.
   *
   * @param element its name: {@code demo.Point}, {@code demo.Point#x} or {@code
   *     demo.Point#move(int)}
   * @param topLevel the top-level type, or else the package or module, that it belongs to
   */
  public record Origin(String element, String topLevel) {
    /** The element's name. */
    @Override
    public String toString() {
      return element;
    }
  }

  /** Copies the list. */
  public GeneratedFile {
    origins = origins == null ? null : List.copyOf(origins);
  }

  /** The path below its location. With several modules it starts with the module's name. */
  public String path() {
    return content.path();
  }

  /** The content as UTF-8 text, with its byte-order mark if the processor wrote one. */
  public String text() {
    return ByteOrderMark.starts(content.bytes()) ? "\uFEFF" + content.text() : content.text();
  }

  /** A copy of the exact content. */
  public byte[] bytes() {
    return content.bytes();
  }

  /** The class name of the processor that created it. */
  public String processor() {
    return processorId.className();
  }

  /**
   * The originating elements that the processor gave the Filer.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  @Override
  public List<Origin> origins() {
    return Values.fromWrappedEnvironment(origins, "Originating elements");
  }

  /** The path. */
  @Override
  public String toString() {
    return path();
  }
}
