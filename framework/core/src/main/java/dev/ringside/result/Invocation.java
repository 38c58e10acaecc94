package dev.ringside.result;

import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.text.Phrases;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A call to a processor's {@code process}, or in KSP's last round to {@code finish} or {@code
 * onError}.
 */
@SuppressWarnings("exports") // Its superclass has only the methods of Call.
public final class Invocation extends AbstractCall implements Call {
  private final Set<String> offered;

  Invocation(RecordedCall recorded, List<GeneratedFile> files, List<Message> messages) {
    super(recorded, files, messages);
    this.offered = sorted(Objects.requireNonNull(recorded.offered()));
  }

  /** The qualified names of the annotations that were passed to it. */
  public Set<String> offered() {
    return offered;
  }

  /** What it returned; false if it threw. */
  public boolean returned() {
    return recorded.returned();
  }

  /** Whether it threw instead of returning. */
  public boolean threw() {
    return recorded.threw();
  }

  /**
   * The annotations that this call kept from later processors. Returning true claims only what was
   * offered, so it claims nothing in the last round.
   */
  public Set<String> claimed() {
    return returned() ? offered : Set.of();
  }

  /**
   * The symbols that a KSP processor put off to the next round, such as {@code demo.Point}.
   *
   * @throws IllegalStateException for any other processor
   */
  public List<String> deferred() {
    List<String> deferred = recorded.deferred();
    if (deferred == null) {
      throw new IllegalStateException("Only KSP's processors tell which symbols they defer.");
    }
    return deferred;
  }

  @Override
  public String toString() {
    return processorId() + "   " + summary();
  }

  String summary() {
    if (recorded.deferred() != null) {
      return threw()
          ? "threw"
          : deferred().isEmpty() ? "called" : "deferred " + Phrases.list(deferred());
    }
    return "offered "
        + (offered.isEmpty() ? "nothing" : Phrases.annotations(offered))
        + (threw() ? "   threw" : "   returned " + returned())
        + (claimed().isEmpty() ? "" : "   claimed " + Phrases.annotations(claimed()));
  }
}
