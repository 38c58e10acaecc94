package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What a build tool learns of a processor through its wrapper.
 *
 * @param aggregatedTypes the top-level types that an aggregating processor was offered
 * @param sourceOnlyAnnotations those of SOURCE retention that an aggregating processor was offered
 */
public record SeenByTool(
    Kind kind,
    List<Creation> creations,
    Set<String> aggregatedTypes,
    Set<String> sourceOnlyAnnotations)
    implements Serializable {

  /** What Gradle takes a processor for. */
  public enum Kind {
    NOT_INCREMENTAL,
    ISOLATING,
    AGGREGATING
  }

  /**
   * A call that asked the Filer for a new file, whether or not that was then written.
   *
   * @param typeName null for a resource
   * @param origins top-level types, with a package as its {@code package-info}
   */
  public record Creation(
      StandardLocation location, String path, @Nullable String typeName, Set<String> origins)
      implements Serializable {}

  public SeenByTool {
    creations = List.copyOf(creations);
    aggregatedTypes = Set.copyOf(aggregatedTypes);
    sourceOnlyAnnotations = Set.copyOf(sourceOnlyAnnotations);
  }

  /** The files that break Gradle's rule for isolating processors. */
  public List<Creation> withoutOneOrigin() {
    return creations.stream().filter(file -> file.origins().size() != 1).toList();
  }
}
