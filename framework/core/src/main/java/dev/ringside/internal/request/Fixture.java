package dev.ringside.internal.request;

import dev.ringside.internal.resources.Folders;
import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The input files of one compilation, checked. */
public record Fixture(List<Source> files) {
  private static final String IN_MODULE_FOLDER = "/module-info.java";

  public static Fixture of(Iterable<Source> sources) {
    return of(sources, true);
  }

  public static Fixture of(Iterable<Source> sources, boolean needsJava) {
    return of(sources, needsJava, false);
  }

  public static Fixture of(Iterable<Source> sources, boolean needsCode, boolean takesKotlin) {
    Predicate<Source> isCode = file -> file.isJava() || (takesKotlin && file.isKotlin());
    List<Source> files = new ArrayList<>();
    sources.forEach(files::add);
    requireDistinct(files);
    if (needsCode && files.stream().noneMatch(isCode)) {
      throw new IllegalArgumentException(
          "There are no Java "
              + (takesKotlin ? "or Kotlin " : "")
              + "sources to compile"
              + (files.isEmpty() ? "" : ", only the resources " + files)
              + ". Pass at least one whose path ends in .java, such as Source.of(\"class A {}\")."
              + (files.stream().anyMatch(Source::isKotlin) ? ResourceCheck.KOTLIN_HINT : ""));
    }
    files.stream()
        .filter(file -> !isCode.test(file) && !ResourceFolder.holds(file.path()))
        .forEach(ResourceCheck::requirePlainResource);
    Fixture fixture = new Fixture(List.copyOf(files));
    requireDistinct(fixture.resources());
    return fixture;
  }

  public List<Source> javaSources() {
    return files.stream().filter(Source::isJava).toList();
  }

  public List<Source> kotlinSources() {
    return files.stream().filter(Source::isKotlin).toList();
  }

  /** The resources, at the paths that they have in the class output. */
  public List<Source> resources() {
    return files.stream().filter(file -> !file.isCode()).map(Fixture::inClassOutput).toList();
  }

  /** The top folders that hold a module each; none if there is at most one module, at the root. */
  public List<String> moduleFolders() {
    return javaSources().stream()
        .map(Source::path)
        .filter(path -> path.endsWith(IN_MODULE_FOLDER))
        .map(path -> path.substring(0, path.length() - IN_MODULE_FOLDER.length()))
        .filter(folder -> !folder.contains("/"))
        .toList();
  }

  private static Source inClassOutput(Source resource) {
    return ResourceFolder.holds(resource.path())
        ? Source.at(resource.path().substring(ResourceFolder.PREFIX.length()), resource.bytes())
        : resource;
  }

  public static void requireDistinct(List<Source> files) {
    Set<String> paths = new HashSet<>();
    for (Source source : files) {
      if (!paths.add(source.path())) {
        throw new IllegalArgumentException(
            "Two sources have the path "
                + source.path()
                + ". Leave one out, or give it another path with Source.at(path, text).");
      }
    }
    for (String path : paths) {
      for (String folder : Folders.above(path)) {
        if (paths.contains(folder)) {
          throw new IllegalArgumentException(
              folder + " is both a file and the folder of " + path + ".");
        }
      }
    }
  }
}
