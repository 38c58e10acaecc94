package dev.ringside.internal.sourcetree;

import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.switches.Switch;
import dev.ringside.source.Source;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds test resources where their author keeps them. A build's copy will not do: it keeps files
 * that were deleted, lacks empty folders, and is overwritten by the next build.
 */
public final class SourceTree {

  private SourceTree() {}

  /** Where a resource folder is or would be; empty if it comes from a jar or an unknown layout. */
  public static Optional<Path> folderFor(String resourceFolder) {
    String name = normalized(resourceFolder);
    if (isConfigured()) {
      return ownRoots().get(0).resolve(name);
    }
    ModuleLayout module = ModuleLayout.running();
    List<ResourceRoot> roots = module.resourceRoots();
    Optional<Path> own = existing(roots, name);
    if (own.isPresent()) {
      return own;
    }
    // A case's missing golden folder belongs beside its input, in whichever module that is.
    for (String landmark : List.of(name, name.replaceFirst("/expected$", "/input"))) {
      URL copy = TestLoader.get().getResource(landmark);
      if (copy != null && existing(roots, landmark).isEmpty()) {
        Optional<ModuleLayout> holder = moduleOf(copy, landmark);
        if (!holder.equals(Optional.of(module)) || !module.keepsStaleCopies()) {
          return holder
              .map(ModuleLayout::resourceRoots)
              .filter(others -> existing(others, landmark).isPresent())
              .flatMap(others -> nearest(others, name));
        }
      }
    }
    return nearest(roots, name);
  }

  /** A resource, or every file below a resource folder. */
  public static List<Source> read(String resource) {
    String name = normalized(resource);
    Optional<Path> inTheTree = folderFor(name).filter(Files::exists);
    if (inTheTree.filter(Files::isDirectory).isPresent()) {
      return Source.fromFolder(inTheTree.get());
    }
    if (inTheTree.isPresent()) {
      Source file = Source.fromPath(inTheTree.get());
      return List.of(file.isJava() ? file : Source.at(name, file.bytes()));
    }
    return isFolder(name) ? Source.fromResourceFolder(name) : List.of(Source.fromResource(name));
  }

  /** The name without slashes at its ends, checked to lie below the root of the resources. */
  public static String normalized(String resourceFolder) {
    return Source.at(resourceFolder.replaceAll("^/|/$", ""), "").path();
  }

  /** Whether the user has named the folder of the test resources. */
  public static boolean isConfigured() {
    return !Switch.RESOURCES.value().isEmpty();
  }

  /** The test resources of the module whose tests are running. */
  public static List<ResourceRoot> ownRoots() {
    return isConfigured()
        ? List.of(
            new ResourceRoot(Path.of(Switch.RESOURCES.value()).toAbsolutePath().normalize(), ""))
        : ModuleLayout.running().resourceRoots();
  }

  private static Optional<Path> existing(List<ResourceRoot> roots, String name) {
    return roots.stream()
        .flatMap(root -> root.resolve(name).stream())
        .filter(Files::exists)
        .findFirst();
  }

  /** The place for a resource in the root that already has the most of its parent folders. */
  private static Optional<Path> nearest(List<ResourceRoot> roots, String name) {
    return roots.stream()
        .flatMap(root -> root.resolve(name).stream())
        .min(Comparator.comparingInt(SourceTree::missingFolders));
  }

  private static int missingFolders(Path path) {
    Path parent = path.getParent();
    return parent == null || Files.exists(path) ? 0 : 1 + missingFolders(parent);
  }

  private static Optional<ModuleLayout> moduleOf(URL copy, String name) {
    return copy.getProtocol().equals("file")
        ? ModuleLayout.ofOutput(
            ResourceUrls.pathOf(copy).resolve("../".repeat(name.split("/", -1).length)))
        : Optional.empty();
  }

  private static boolean isFolder(String name) {
    URL url = TestLoader.get().getResource(name + "/");
    return url != null
        && (!url.getProtocol().equals("file") || Files.isDirectory(ResourceUrls.pathOf(url)));
  }
}
