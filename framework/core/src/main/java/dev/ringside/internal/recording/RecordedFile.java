package dev.ringside.internal.recording;

import dev.ringside.source.Source;
import java.io.Serializable;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * A file that a processor wrote.
 *
 * @param kind {@code OTHER} for a resource, whatever its name
 * @param typeName null for a resource
 * @param closedInRound 0 if it was never closed
 * @param origins null without a wrapped environment
 */
public record RecordedFile(
    JavaFileObject.Kind kind,
    StandardLocation location,
    Source content,
    @Nullable String typeName,
    Caller creator,
    int closedInRound,
    @Nullable List<Origin> origins)
    implements Serializable {

  /** An originating element, and the top-level type, package or module that it belongs to. */
  public record Origin(String element, String topLevel) implements Serializable {}

  public RecordedFile {
    origins = origins == null ? null : List.copyOf(origins);
  }
}
