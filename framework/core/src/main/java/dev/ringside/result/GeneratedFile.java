package dev.ringside.result;

import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.text.ByteOrderMark;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.tools.StandardLocation;

/** A file that a processor wrote. */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class GeneratedFile extends Value {
  /** What a file was created as. */
  public enum Kind {
    /**
     * From {@code createSourceFile}, or Kotlin in {@code kapt.kotlin.generated}, or code from KSP.
     */
    SOURCE,
    /** From {@code createClassFile}. */
    CLASS,
    /** From {@code createResource}, whatever its name. */
    RESOURCE
  }

  /** An originating element that the processor gave the Filer. */
  public static final class Origin extends Value {
    private final RecordedFile.Origin recorded;

    private Origin(RecordedFile.Origin recorded) {
      this.recorded = recorded;
    }

    /** Its name: {@code demo.Point}, {@code demo.Point#x} or {@code demo.Point#move(int)}. */
    public String element() {
      return recorded.element();
    }

    /** The top-level type, or else the package or module, that it belongs to. */
    public String topLevel() {
      return recorded.topLevel();
    }

    /** The element's name. */
    @Override
    public String toString() {
      return element();
    }

    @Override
    Object state() {
      return recorded;
    }
  }

  private final RecordedFile recorded;

  GeneratedFile(RecordedFile recorded) {
    this.recorded = recorded;
  }

  /** Which of the Filer's methods created it. */
  public Kind kind() {
    return switch (recorded.kind()) {
      case SOURCE -> Kind.SOURCE;
      case CLASS -> Kind.CLASS;
      case HTML, OTHER -> Kind.RESOURCE;
    };
  }

  /** {@code SOURCE_OUTPUT} or {@code CLASS_OUTPUT}. */
  public StandardLocation location() {
    return recorded.location();
  }

  /** Its path and bytes. */
  public Source content() {
    return recorded.content();
  }

  /** The path below its location. With several modules it starts with the module's name. */
  public String path() {
    return content().path();
  }

  /** The content as UTF-8 text, with its byte-order mark if the processor wrote one. */
  public String text() {
    return (ByteOrderMark.starts(bytes()) ? "\uFEFF" : "") + content().text();
  }

  /** A copy of the exact content. */
  public byte[] bytes() {
    return content().bytes();
  }

  /** The qualified name that a source or class file was created for. */
  public Optional<String> typeName() {
    return Optional.ofNullable(recorded.typeName());
  }

  /** The processor that created it. */
  public ProcessorId processorId() {
    return new ProcessorId(recorded.creator().processor());
  }

  /** The class name of the processor that created it. */
  public String processor() {
    return processorId().className();
  }

  /** The round in which it was created. */
  public int createdInRound() {
    return recorded.creator().round();
  }

  /** The round in which it was closed; empty if it never was. */
  public OptionalInt closedInRound() {
    return atLeast(1, recorded.closedInRound());
  }

  /**
   * The originating elements that the processor gave the Filer.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  public List<Origin> origins() {
    return fromWrappedEnvironment(recorded.origins(), "Originating elements").stream()
        .map(Origin::new)
        .toList();
  }

  /** The path. */
  @Override
  public String toString() {
    return path();
  }

  @Override
  RecordedFile state() {
    return recorded;
  }
}
