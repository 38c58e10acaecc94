package dev.ringside.internal.failure;

import dev.ringside.internal.scope.UpdateBar;
import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expectation that was not met. Each adapter turns it into its own library's failure. */
public final class Unmet extends AssertionError {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable Difference difference;
  private final transient @Nullable Compilation toBar;

  private Unmet(
      String message,
      @Nullable Difference difference,
      Compilation compilation,
      boolean barsUpdates) {
    super(message);
    this.difference = difference;
    this.toBar = barsUpdates ? compilation : null;
    if (difference != null) {
      FoundDifferences.add(compilation, difference);
    }
  }

  /** A failure whose message is followed by the compilation's transcript. */
  public Unmet(String message, Compilation compilation) {
    this(message + "\n\n" + compilation.transcript(), null, compilation, true);
  }

  /** A failure that is about a file's content, for which the transcript would be noise. */
  public static Unmet ofContent(
      String message, @Nullable Difference difference, Compilation compilation) {
    return new Unmet(message, difference, compilation, true);
  }

  /** A failure about a golden folder. The output may well be right, so it bars no update. */
  public static Unmet ofGoldens(
      String message, @Nullable Difference difference, Compilation compilation) {
    return new Unmet(message, difference, compilation, false);
  }

  public String text() {
    return Objects.requireNonNull(getMessage());
  }

  /** The two texts for an IDE's diff view. */
  public Optional<Difference> difference() {
    return Optional.ofNullable(difference);
  }

  /** Keeps the compilation's output out of golden folders, before and after this failure. */
  public void barUpdates() {
    if (toBar != null) {
      UpdateBar.bar(toBar);
    }
  }
}
