package dev.ringside.result;

import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * One processor of a compilation, and what it told the compiler about itself. A processor that the
 * compiler never reached is not asked.
 *
 * @param id which processor this is
 * @param role whether it is a real processor or one of Ringside's helpers
 * @param initialized whether its {@code init} was called
 * @param supportedAnnotationTypes what it supports; for a processor that was never reached, known
 *     only if {@code @SupportedAnnotationTypes} settles it
 * @param supportedOptions the options that it declared
 * @param supportedSourceVersion the source version that it declared
 * @param optionsRead the options that it looked up by name; null without a wrapped environment
 */
public record ProcessorInfo(
    ProcessorId id,
    Role role,
    boolean initialized,
    Optional<Set<String>> supportedAnnotationTypes,
    Set<String> supportedOptions,
    Optional<SourceVersion> supportedSourceVersion,
    @Nullable Set<String> optionsRead) {

  /** Tells real processors from Ringside's helpers. */
  public enum Role {
    /** A processor that Ringside did not supply. */
    REAL,
    /** A {@link dev.ringside.stub.Stub}. */
    STUB,
    /** One that only looks on for Ringside, such as the one that runs a model test. */
    ONLOOKER
  }

  /** Copies the sets. */
  public ProcessorInfo {
    supportedAnnotationTypes = supportedAnnotationTypes.map(Values::sorted);
    supportedOptions = Values.sorted(supportedOptions);
    optionsRead = optionsRead == null ? null : Values.sorted(optionsRead);
  }

  /**
   * The options that the processor looked up by name.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  @Override
  public Set<String> optionsRead() {
    return Values.fromWrappedEnvironment(optionsRead, "The options that a processor reads");
  }

  /** Whether the processor supports this annotation, or might since it was never asked. */
  public boolean maySupport(String annotation) {
    return supportedAnnotationTypes
        .map(patterns -> patterns.stream().anyMatch(pattern -> matches(pattern, annotation)))
        .orElse(true);
  }

  private static boolean matches(String pattern, String annotation) {
    String names = pattern.substring(pattern.indexOf('/') + 1);
    return names.endsWith("*")
        ? annotation.startsWith(names.substring(0, names.length() - 1))
        : annotation.equals(names);
  }
}
