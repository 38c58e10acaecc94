package dev.ringside.internal.rebuild;

import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Difference;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file in which a build's output is not a clean build's.
 *
 * @param clean null for a stale file
 * @param rebuilt null for a missing file
 * @param cause a sentence or two
 * @param difference how the two texts differ, if both are there and no class files
 */
public record Mismatch(
    @Nullable OutputFile clean,
    @Nullable OutputFile rebuilt,
    String cause,
    Optional<Difference> difference) {

  /** The clean build's file, if it has one. */
  public OutputFile file() {
    return Objects.requireNonNull(clean != null ? clean : rebuilt);
  }

  /** The file as a processor wrote it in either build; empty for a resource or a compiled class. */
  public Optional<GeneratedFile> generated() {
    return Stream.of(clean, rebuilt)
        .filter(Objects::nonNull)
        .map(OutputFile::generated)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Stale, missing or different. */
  public String kind() {
    if (clean == null) {
      return "stale";
    }
    return rebuilt == null ? "missing" : "different";
  }

  /** What is wrong and why, without the difference. */
  public String observation() {
    return file().name() + " is " + kind() + ". " + cause;
  }
}
