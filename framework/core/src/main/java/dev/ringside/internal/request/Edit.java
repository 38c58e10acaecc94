package dev.ringside.internal.request;

import dev.ringside.source.Source;
import java.util.List;

/**
 * What happens to a project's files between two builds.
 *
 * @param written the files that are edited or added
 */
public record Edit(List<Source> written, List<String> deleted) {
  public static final Edit NONE = new Edit(List.of(), List.of());

  public Edit {
    written = List.copyOf(written);
    deleted = List.copyOf(deleted);
  }
}
