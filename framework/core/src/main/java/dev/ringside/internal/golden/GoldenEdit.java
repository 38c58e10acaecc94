package dev.ringside.internal.golden;

import dev.ringside.source.Source;
import java.util.List;
import java.util.stream.Stream;

/** The files that an update adds, changes and removes, by their paths in the golden folder. */
record GoldenEdit(GoldenFiles before, GoldenFiles after) {
  List<String> added() {
    return onlyIn(after, before);
  }

  List<String> changed() {
    return after.byPath().values().stream()
        .filter(file -> !file.equals(before.byPath().getOrDefault(file.path(), file)))
        .map(Source::path)
        .toList();
  }

  List<String> removed() {
    return onlyIn(before, after);
  }

  /** The files whose present content would be lost. */
  List<String> lost() {
    return Stream.concat(removed().stream(), changed().stream()).toList();
  }

  List<String> touched() {
    return Stream.concat(lost().stream(), added().stream()).toList();
  }

  private static List<String> onlyIn(GoldenFiles one, GoldenFiles other) {
    return one.byPath().keySet().stream()
        .filter(path -> !other.byPath().containsKey(path))
        .toList();
  }
}
