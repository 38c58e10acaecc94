package dev.ringside.expect;

import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expectation that was not met. Each adapter turns it into its own library's failure. */
public final class Unmet extends AssertionError {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable Difference difference;

  /** A failure that is about a file's content, for which the transcript would be noise. */
  Unmet(String message, @Nullable Difference difference) {
    super(message);
    this.difference = difference;
  }

  Unmet(String message, Compilation compilation) {
    this(message + "\n\n" + compilation.transcript(), (Difference) null);
  }

  public String text() {
    return Objects.requireNonNull(getMessage());
  }

  /** The two texts for an IDE's diff view. */
  public Optional<Difference> difference() {
    return Optional.ofNullable(difference);
  }
}
