package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A call to {@code init} or {@code process}.
 *
 * @param offered null for {@code init}
 */
public record RecordedCall(
    Caller caller, @Nullable Set<String> offered, boolean returned, boolean threw, long nanos)
    implements Serializable {

  public RecordedCall {
    offered = offered == null ? null : Set.copyOf(offered);
  }

  public RecordedCall withoutTime() {
    return new RecordedCall(caller, offered, returned, threw, 0);
  }
}
