package dev.ringside.expect;

import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The golden files that apply to one compilation: the folder's own, and overrides on top. */
final class GoldenLayers {
  /** In an override, this ending takes a file of the layers below away. */
  static final String ABSENT = ".absent";

  private static final Pattern OVERRIDE = Pattern.compile("@(javac|ecj|((javac|ecj)-)?[1-9]\\d*)");

  /** The expected files by generated path. Each source's own path is that in the folder. */
  final Map<String, Source> expected = new TreeMap<>();

  /** What would be expected without the top layer. */
  final Map<String, Source> below = new TreeMap<>();

  /** The most specific layer that exists: a folder name and a slash, or empty for the base. */
  final String top;

  GoldenLayers(Map<String, Source> stored, Compilation compilation, Set<String> generatedPaths) {
    stored.keySet().forEach(GoldenLayers::requireKnownOverride);
    List<String> layers = new ArrayList<>(List.of(""));
    for (String name :
        List.of(compilation.compiler(), "" + compilation.release(), mostSpecific(compilation))) {
      String layer = "@" + name + "/";
      if (stored.keySet().stream().anyMatch(path -> path.startsWith(layer))) {
        layers.add(layer);
      }
    }
    top = layers.get(layers.size() - 1);
    for (String layer : layers) {
      below.clear();
      below.putAll(expected);
      stored.forEach((path, file) -> add(layer, path, file, generatedPaths));
    }
  }

  static String mostSpecific(Compilation compilation) {
    return compilation.compiler() + "-" + compilation.release();
  }

  private void add(String layer, String storedPath, Source file, Set<String> generatedPaths) {
    boolean inLayer = layer.isEmpty() ? !storedPath.startsWith("@") : storedPath.startsWith(layer);
    if (!inLayer || storedPath.endsWith("/")) {
      return;
    }
    String path = storedPath.substring(layer.length());
    boolean isForPeople = ("/" + path).contains("/.") || path.matches("(?i)README(\\.\\w+)?");
    if (!layer.isEmpty() && path.endsWith(ABSENT)) {
      expected.remove(path.substring(0, path.length() - ABSENT.length()));
    } else if (!isForPeople || generatedPaths.contains(path)) {
      expected.put(path, file);
    }
  }

  private static void requireKnownOverride(String path) {
    String first = path.split("/", -1)[0];
    if (path.startsWith("@") && !(path.contains("/") && OVERRIDE.matcher(first).matches())) {
      throw new IllegalArgumentException(
          first
              + " in a golden folder is no override. Overrides are folders named like @ecj, @11 or"
              + " @javac-11.");
    }
  }
}
