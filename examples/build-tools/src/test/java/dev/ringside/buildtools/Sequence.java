package dev.ringside.buildtools;

import dev.ringside.source.Source;
import java.util.List;

/**
 * A project, and what becomes of it.
 *
 * @param name fit for a folder and a module
 * @param states all its files at the first build, and at each step after it
 */
record Sequence(String name, Setup setup, List<List<Source>> states) {
  /** The files that a step edits or adds. */
  List<Source> written(int step) {
    return states.get(step).stream()
        .filter(file -> step == 0 || !states.get(step - 1).contains(file))
        .toList();
  }

  List<Source> deleted(int step) {
    return step == 0
        ? List.of()
        : states.get(step - 1).stream().filter(file -> !has(step, file.path())).toList();
  }

  boolean has(int step, String path) {
    return states.get(step).stream().anyMatch(file -> file.path().equals(path));
  }
}
