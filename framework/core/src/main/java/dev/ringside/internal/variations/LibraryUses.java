package dev.ringside.internal.variations;

import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The types from the class path that sources name.
 *
 * @param classPath all its entries
 * @param processorEntries those that hold one of the processors
 */
public record LibraryUses(
    List<LibraryUses.Use> uses, List<Path> classPath, Set<Path> processorEntries, boolean parsed) {
  /**
   * A source file that names a type of a library.
   *
   * @param file the path of the source
   * @param type a top-level type's qualified name
   */
  public record Use(String file, String type, Path entry) {
    public String packageName() {
      return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }
  }

  /** The processors are given by their binary names. */
  public static LibraryUses in(List<Source> sources, List<String> processors, Resolver resolver) {
    return resolver.read(
        sources,
        resolution -> {
          Function<String, Optional<Path>> entryOf =
              type -> resolution.classPath().locationOf(type.replace('.', '/') + ".class");
          FixtureModel model = new FixtureModel(sources, resolution);
          List<Use> uses =
              model
                  .typeUses()
                  .filter(use -> use.packageName() != null && !model.types.containsKey(use.type()))
                  .flatMap(use ->
                      entryOf
                          .apply(use.type())
                          .map(entry -> new Use(use.span().file(), use.type(), entry))
                          .stream())
                  .distinct()
                  .toList();
          return new LibraryUses(
              uses,
              resolution.classPath().locations(),
              Set.copyOf(processors.stream().map(entryOf).flatMap(Optional::stream).toList()),
              resolution.parsed());
        });
  }
}
