package dev.ringside.internal.sourcetree;

import dev.ringside.internal.classpath.InheritedPaths;
import dev.ringside.internal.resources.TestLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folders of a Maven, Gradle or IntelliJ module that has tests.
 *
 * @param buildFolder where the build writes, and where a clean build removes everything
 * @param sourceSet the folder in {@code src} that holds the tests
 */
public record ModuleLayout(Path folder, Path buildFolder, String sourceSet) {
  /** Where builds put test classes and test resources. Gradle's folders name the source set. */
  private static final Pattern TEST_OUTPUT =
      Pattern.compile(
          "(.*)/(?:(target)/test-classes|(out)/test/(?:classes|resources)"
              + "|(build)/(?:resources|classes/[^/]+)/(?!main$|testFixtures$)([^/]+))");

  /** The module of a class path folder, if that is where a build puts tests. */
  static Optional<ModuleLayout> ofOutput(Path output) {
    Matcher match = TEST_OUTPUT.matcher(output.normalize().toString().replace('\\', '/'));
    if (!match.matches()) {
      return Optional.empty();
    }
    Path folder = Path.of(match.group(1));
    String build =
        Stream.of(2, 3, 4).map(match::group).filter(Objects::nonNull).findFirst().orElseThrow();
    return Optional.of(
        new ModuleLayout(
            folder, folder.resolve(build), Objects.requireNonNullElse(match.group(5), "test")));
  }

  /**
   * The module whose tests are running. Builds run them in its folder, and put them on the class
   * path ahead of those of other modules.
   */
  public static ModuleLayout running() {
    Path workingFolder = Path.of("").toAbsolutePath();
    List<ModuleLayout> all = classPathFolders().flatMap(one -> ofOutput(one).stream()).toList();
    return all.stream()
        .filter(module -> module.folder.equals(workingFolder))
        .findFirst()
        .or(() -> all.stream().findFirst())
        .orElse(new ModuleLayout(workingFolder, workingFolder.resolve(usualBuildFolder()), "test"));
  }

  /** Gradle's or Maven's folder for output, relative to the working folder. */
  public static Path usualBuildFolder() {
    boolean isGradle = Files.isDirectory(Path.of("build")) && !Files.exists(Path.of("pom.xml"));
    return Path.of(isGradle ? "build" : "target");
  }

  /** The class path folders that hold this module's test classes and copied test resources. */
  public List<Path> outputs() {
    return classPathFolders()
        .filter(one -> ofOutput(one).equals(Optional.of(this)) && Files.isDirectory(one))
        .distinct()
        .toList();
  }

  /** Whether the build has copied a test resource of this name. */
  public boolean hasCopyOf(String name) {
    return outputs().stream().anyMatch(output -> Files.exists(output.resolve(name)));
  }

  /** Maven and IntelliJ leave the copy of a deleted resource behind, and Gradle removes it. */
  boolean keepsStaleCopies() {
    return !buildFolder.endsWith("build");
  }

  /** Where the authors keep test resources; none if the module has no known layout. */
  List<ResourceRoot> resourceRoots() {
    Path tests = folder.resolve("src").resolve(sourceSet);
    List<ResourceRoot> usual =
        Files.isDirectory(tests)
            ? List.of(new ResourceRoot(tests.resolve("resources"), ""))
            : List.of();
    return buildFolder.endsWith("target") ? MavenTestResources.of(folder, usual) : usual;
  }

  /** The entries of the tests' class path that are no jars. */
  public static Stream<Path> classPathFolders() {
    return InheritedPaths.of(TestLoader.get()).stream()
        .filter(entry -> !entry.toString().endsWith(".jar"));
  }
}
