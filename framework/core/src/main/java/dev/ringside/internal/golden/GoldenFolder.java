package dev.ringside.internal.golden;

import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.sourcetree.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where golden files are kept.
 *
 * @param onDisk null if the folder is only on the class path, and so cannot be updated
 */
public record GoldenFolder(String name, @Nullable Path onDisk) {
  public static GoldenFolder named(String resourceFolder) {
    return new GoldenFolder(
        SourceTree.normalized(resourceFolder), SourceTree.folderFor(resourceFolder).orElse(null));
  }

  public static GoldenFolder at(Path folder) {
    return new GoldenFolder(folder.toString(), folder.toAbsolutePath().normalize());
  }

  /** Empty if there is no such folder. */
  Optional<GoldenFiles> read() {
    if (onDisk == null) {
      return Optional.ofNullable(TestLoader.get().getResource(name))
          .map(url -> ResourceUrls.open(url, GoldenFiles::read));
    }
    try {
      return Files.isDirectory(onDisk) ? Optional.of(GoldenFiles.read(onDisk)) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the golden folder " + onDisk, e);
    }
  }

  @Override
  public String toString() {
    return onDisk == null ? name : onDisk.toString();
  }
}
