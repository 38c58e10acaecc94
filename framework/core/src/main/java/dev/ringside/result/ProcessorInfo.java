package dev.ringside.result;

import com.google.common.base.Enums;
import dev.ringside.internal.recording.RecordedProcessor;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * One processor of a compilation, and what it told the compiler about itself. A processor that the
 * compiler never reached is not asked.
 */
@SuppressWarnings("exports") // Its superclass gives it only equals and hashCode.
public final class ProcessorInfo extends Value {
  /** Tells real processors from Ringside's helpers. */
  public enum Role {
    /** A processor that Ringside did not supply. */
    REAL,
    /** A {@link dev.ringside.stub.Stub}. */
    STUB,
    /** One that only looks on for Ringside, such as the one that runs a model test. */
    ONLOOKER
  }

  private final RecordedProcessor recorded;

  ProcessorInfo(RecordedProcessor recorded) {
    this.recorded = recorded;
  }

  /** Which processor this is. */
  public ProcessorId id() {
    return new ProcessorId(recorded.name());
  }

  /** Whether it is a real processor or one of Ringside's helpers. */
  public Role role() {
    return switch (recorded.role()) {
      case REAL -> Role.REAL;
      case STUB -> Role.STUB;
      case ONLOOKER -> Role.ONLOOKER;
    };
  }

  /** Whether its {@code init} was called. */
  public boolean initialized() {
    return recorded.initialized();
  }

  /**
   * What it supports. For a processor that was never reached, that is known only if
   * {@code @SupportedAnnotationTypes} settles it.
   */
  public Optional<Set<String>> supportedAnnotationTypes() {
    return Optional.ofNullable(recorded.supportedTypes()).map(Value::sorted);
  }

  /** The options that it declared. */
  public Set<String> supportedOptions() {
    return sorted(recorded.supportedOptions());
  }

  /** The source version that it declared. One that only a newer JDK has reads as the latest. */
  public Optional<SourceVersion> supportedSourceVersion() {
    return Optional.ofNullable(recorded.supportedVersion())
        .map(name -> Enums.getIfPresent(SourceVersion.class, name).or(SourceVersion.latest()));
  }

  /**
   * The options that the processor looked up by name.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  public Set<String> optionsRead() {
    return sorted(
        fromWrappedEnvironment(recorded.optionsRead(), "The options that a processor reads"));
  }

  /** Whether the processor supports this annotation, or might since it was never asked. */
  public boolean maySupport(String annotation) {
    Set<String> patterns = recorded.supportedTypes();
    return patterns == null || patterns.stream().anyMatch(pattern -> matches(pattern, annotation));
  }

  /** The processor's name. */
  @Override
  public String toString() {
    return recorded.name().name();
  }

  @Override
  Object state() {
    return recorded;
  }

  private static boolean matches(String pattern, String annotation) {
    String names = pattern.substring(pattern.indexOf('/') + 1);
    return names.endsWith("*")
        ? annotation.startsWith(names.substring(0, names.length() - 1))
        : annotation.equals(names);
  }
}
