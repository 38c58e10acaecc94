package dev.ringside.internal.sourcetree;

import dev.ringside.internal.resources.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A folder of test resources in the source tree.
 *
 * @param prefix what the build puts before its files' paths: empty, or a folder and a slash
 */
public record ResourceRoot(Path folder, String prefix) {
  /** Where a resource is or would be, if this root can hold it. */
  Optional<Path> resolve(String name) {
    return name.startsWith(prefix)
        ? Optional.of(FileNames.resolve(folder, name.substring(prefix.length())))
        : Optional.empty();
  }

  /** The resource name of a path below the folder. */
  public String nameOf(Path path) {
    return prefix + folder.relativize(path).toString().replace(File.separatorChar, '/');
  }
}
