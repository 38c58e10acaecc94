package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A call to {@code init} or {@code process}.
 *
 * @param offered null for {@code init}
 * @param deferred the symbols that it put off; null unless the compiler has that in place of claims
 */
public record RecordedCall(
    Caller caller,
    @Nullable Set<String> offered,
    boolean returned,
    boolean threw,
    @Nullable List<String> deferred,
    long nanos)
    implements Serializable {

  public RecordedCall {
    offered = offered == null ? null : Set.copyOf(offered);
    deferred = deferred == null ? null : List.copyOf(deferred);
  }

  public RecordedCall withoutTime() {
    return new RecordedCall(caller, offered, returned, threw, deferred, 0);
  }
}
