package dev.ringside.expect;

import dev.ringside.internal.base.NearNames;
import dev.ringside.internal.base.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compares all generated files with a golden folder, or brings the folder up to date. */
final class GoldenCheck {
  private static final int MOST_SHOWN = 10;

  /** Which compiler and release each layer was last updated for. It is also the updates' lock. */
  private static final Map<Path, String> UPDATED_FOR = new HashMap<>();

  private final Compilation compilation;
  private final GoldenFolder folder;
  private final SourceComparison comparison;
  private final Map<String, GeneratedFile> generated = new TreeMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<GeneratedFile> toWrite = new ArrayList<>();
  private final List<String> toRemove = new ArrayList<>();
  private @Nullable Difference firstDifference;

  GoldenCheck(Compilation compilation, GoldenFolder folder, SourceComparison comparison) {
    this.compilation = compilation;
    this.folder = folder;
    this.comparison = comparison;
    for (GeneratedFile file : compilation.generatedFiles()) {
      if (generated.put(file.path(), file) != null) {
        throw new Unmet(
            file + " was generated in both outputs, and a golden folder has one place for it.",
            compilation);
      }
    }
  }

  void run() {
    if (Boolean.getBoolean("ringside.update")) {
      synchronized (UPDATED_FOR) {
        update();
      }
      return;
    }
    Optional<Map<String, Source>> stored = folder.read();
    if (stored.isEmpty()) {
      throw new Unmet(
          "Expected golden files in "
              + folder
              + ", but there is no such folder. Run with -Dringside.update=true to create it.",
          compilation);
    }
    compare(stored.get());
    requireNoProblem("If the new output is right, run with -Dringside.update=true.");
  }

  private void update() {
    Path root = folder.onDisk();
    if (root == null) {
      throw new IllegalStateException(
          "Cannot update "
              + folder
              + ": it was not found in a source tree. Name the folder of the test resources with"
              + " -Dringside.resources=path.");
    }
    GoldenLayers layers = compare(folder.read().orElse(Map.of()));
    String variant = GoldenLayers.mostSpecific(compilation);
    String earlier = UPDATED_FOR.getOrDefault(root.resolve(layers.top), variant);
    if (!earlier.equals(variant)) {
      requireNoProblem(
          "They hold the output for "
              + earlier
              + " from this same run. To keep both, create the folder @"
              + variant
              + " in it and update again.");
    }
    new GoldenUpdate(root, layers, compilation).apply(toWrite, toRemove);
    UPDATED_FOR.put(root.resolve(layers.top), earlier);
  }

  private GoldenLayers compare(Map<String, Source> stored) {
    GoldenLayers layers = new GoldenLayers(stored, compilation, generated.keySet());
    for (String path : layers.expected.keySet()) {
      if (!generated.containsKey(path)) {
        toRemove.add(path);
        String hint = toRemove.size() > MOST_SHOWN ? "" : NearNames.hint(path, unexpected(layers));
        problems.add("Missing: " + path + " was not generated." + hint);
      }
    }
    for (GeneratedFile file : generated.values()) {
      Source golden = layers.expected.get(file.path());
      Optional<String> problem =
          golden == null
              ? Optional.of("Unexpected: " + FileSet.origin(file) + ", which has no golden file.")
              : differences(golden, file)
                  .map(text -> "Differs: " + golden + "\n" + text.indent(2).stripTrailing());
      if (problem.isPresent()) {
        problems.add(problem.get());
        toWrite.add(file);
      }
    }
    return layers;
  }

  private Optional<String> differences(Source golden, GeneratedFile file) {
    try {
      Optional<Difference> difference =
          new FileExpectation(compilation, file, comparison).differenceFrom(golden);
      firstDifference = firstDifference == null ? difference.orElse(null) : firstDifference;
      return difference.map(Difference::description);
    } catch (IllegalArgumentException unreadable) {
      return Optional.of(String.valueOf(unreadable.getMessage()));
    }
  }

  private List<String> unexpected(GoldenLayers layers) {
    return generated.keySet().stream().filter(path -> !layers.expected.containsKey(path)).toList();
  }

  private void requireNoProblem(String advice) {
    if (!problems.isEmpty()) {

      throw new Unmet(
          "Expected the generated files to match the golden files in "
              + folder
              + ".\n"
              + Phrases.lines(problems, MOST_SHOWN)
              + "\n"
              + advice,
          firstDifference);
    }
  }
}
