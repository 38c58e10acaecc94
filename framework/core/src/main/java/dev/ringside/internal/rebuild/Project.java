package dev.ringside.internal.rebuild;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A project's files at one build.
 *
 * @param step how many builds came before
 * @param touched the paths that were written or deleted since the last one
 */
record Project(int step, List<Source> files, Set<String> touched) {
  static Project of(List<Source> files) {
    return new Project(0, checked(files), files.stream().map(Source::path).collect(toSet()));
  }

  Project after(Edit edit) {
    Set<String> changed = new HashSet<>(edit.deleted());
    edit.written().forEach(file -> changed.add(file.path()));
    return new Project(step + 1, checked(edit.appliedTo(files)), changed);
  }

  /** By their paths. */
  Map<String, Source> javaSources() {
    return Maps.uniqueIndex(new Fixture(files).javaSources(), Source::path);
  }

  /** At the paths that they have in the class output. */
  List<Source> resources() {
    return new Fixture(files).resources();
  }

  Set<String> touchedSources() {
    return touched.stream()
        .filter(path -> path.endsWith(".java") && !ResourceFolder.holds(path))
        .collect(toCollection(TreeSet::new));
  }

  /** Whether the resource at this path of the class output was written or deleted. */
  boolean touchedResource(String path) {
    return touched.contains(path) || touched.contains(ResourceFolder.PREFIX + path);
  }

  private static List<Source> checked(List<Source> files) {
    Fixture fixture = Fixture.of(files);
    if (!fixture.moduleFolders().isEmpty()) {
      throw new IllegalArgumentException(
          "Build tools compile one module at a time, but these sources have the module folders "
              + Phrases.list(fixture.moduleFolders())
              + ". Put one module's sources at the root, and give the others as libraries.");
    }
    return fixture.files();
  }
}
