package dev.ringside.internal.golden;

import dev.ringside.source.Source;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The golden files that apply to one compiler and release: the folder's own, and overrides. */
final class GoldenLayers {
  /** The expected files by their paths in a layer. Each source's own path is that in the folder. */
  final Map<String, Source> expected = new TreeMap<>();

  /** What would be expected without the top layer. */
  final Map<String, Source> below = new TreeMap<>();

  /** The most specific layer that exists: a folder name and a slash, or empty for the base. */
  final String top;

  /** How specific the top layer is. No layer depends on one of a higher rank. */
  final int rank;

  /** The overrides are those that could apply, the least specific first. */
  GoldenLayers(GoldenFiles stored, List<String> overrides) {
    String highest = "";
    int highestRank = 0;
    addLayer("", stored);
    for (int i = 0; i < overrides.size(); i++) {
      if (stored.overrides().contains(overrides.get(i))) {
        highest = overrides.get(i) + "/";
        highestRank = i + 1;
        below.clear();
        below.putAll(expected);
        addLayer(highest, stored);
      }
    }
    top = highest;
    rank = highestRank;
  }

  private void addLayer(String layer, GoldenFiles stored) {
    for (Source file : stored.byPath().values()) {
      String path = GoldenFiles.withoutOverride(file.path());
      if (!file.path().equals(layer + path)) {
        continue;
      }
      if (!layer.isEmpty() && path.endsWith(GoldenFiles.ABSENT)) {
        expected.remove(path.substring(0, path.length() - GoldenFiles.ABSENT.length()));
      } else {
        expected.put(path, file);
      }
    }
  }
}
