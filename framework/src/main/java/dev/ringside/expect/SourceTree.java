package dev.ringside.expect;

import dev.ringside.internal.base.TestLoader;
import dev.ringside.source.Source;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds test resources where their author keeps them. A build's copy will not do: it keeps files
 * that were deleted, lacks empty folders, and is overwritten by the next build.
 */
public final class SourceTree {
  /** Where Maven, Gradle and IntelliJ copy test resources; Gradle's folder names the source set. */
  private static final Pattern COPY =
      Pattern.compile("(.*)/(?:target/test-classes|out/test/resources|build/resources/([^/]+))");

  private SourceTree() {}

  /** Where a resource folder is or would be; empty if it comes from a jar or an unknown layout. */
  public static Optional<Path> folderFor(String resourceFolder) {
    String name = normalized(resourceFolder);
    return rootFor(name).map(root -> root.resolve(name));
  }

  /** A resource, or every file below a resource folder. */
  public static List<Source> read(String resource) {
    String name = normalized(resource);
    Optional<Path> inTheTree = folderFor(name).filter(Files::exists);
    if (inTheTree.filter(Files::isDirectory).isPresent()) {
      return Source.fromFolder(inTheTree.get());
    }
    return isFolder(name) ? Source.fromResourceFolder(name) : List.of(Source.fromResource(name));
  }

  /** The name without slashes at its ends, checked to lie below the root of the resources. */
  public static String normalized(String resourceFolder) {
    return Source.at(resourceFolder.replaceAll("^/|/$", ""), "").path();
  }

  private static boolean isFolder(String name) {
    URL url = TestLoader.get().getResource(name + "/");
    return url != null && (!url.getProtocol().equals("file") || Files.isDirectory(pathOf(url)));
  }

  private static Path pathOf(URL file) {
    try {
      return Path.of(file.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("The class loader gave a malformed address: " + file, e);
    }
  }

  private static Optional<Path> rootFor(String name) {
    String configured = System.getProperty("ringside.resources", "");
    if (!configured.isEmpty()) {
      return Optional.of(Path.of(configured).toAbsolutePath());
    }
    ClassLoader loader = TestLoader.get();
    List<String> parts = List.of(name.split("/", -1));
    for (int depth = parts.size(); depth > 0; depth--) {
      URL copy = loader.getResource(String.join("/", parts.subList(0, depth)));
      Optional<Path> root = copy == null ? Optional.empty() : rootOfCopy(copy, depth);
      if (root.isPresent() || (copy != null && depth == parts.size())) {
        return root;
      }
    }
    // Nothing was copied yet. Builds run tests in the project's folder.
    return resourcesOf(Path.of("").toAbsolutePath(), "test");
  }

  private static Optional<Path> rootOfCopy(URL copy, int depth) {
    if (!copy.getProtocol().equals("file")) {
      return Optional.empty();
    }
    Path root = pathOf(copy).resolve("../".repeat(depth)).normalize();
    Matcher layout = COPY.matcher(root.toString().replace('\\', '/'));
    return layout.matches()
        ? resourcesOf(Path.of(layout.group(1)), Objects.requireNonNullElse(layout.group(2), "test"))
        : Optional.empty();
  }

  private static Optional<Path> resourcesOf(Path project, String sourceSet) {
    return Optional.of(project.resolve("src").resolve(sourceSet))
        .filter(Files::isDirectory)
        .map(folder -> folder.resolve("resources"));
  }
}
