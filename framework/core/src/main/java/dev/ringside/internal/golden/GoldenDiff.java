package dev.ringside.internal.golden;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How a compilation's output differs from a golden folder, and what would mend that. */
final class GoldenDiff {
  private static final int MOST_SHOWN = 10;

  private final GoldenOutput output;
  private final GoldenLayers layers;
  private final Map<String, GeneratedFile> files;
  private final List<String> problems = new ArrayList<>();
  private final Map<String, byte[]> toWrite = new TreeMap<>();
  private final Set<String> toRemove = new TreeSet<>();
  private @Nullable Difference firstDifference;

  GoldenDiff(GoldenOutput output, GoldenFiles stored) {
    this.output = output;
    this.layers = output.layersIn(stored);
    this.files = output.filesAsIn(layers);
    Map<String, String> unmatchedByPath = new LinkedHashMap<>();
    files.entrySet().stream()
        .filter(file -> !layers.expected.containsKey(file.getKey()))
        .forEach(file -> unmatchedByPath.putIfAbsent(file.getValue().path(), file.getKey()));
    layers.expected.forEach((path, golden) -> {
      if (!files.containsKey(path)) {
        toRemove.add(path);
        String elsewhere = unmatchedByPath.remove(OutputNames.withoutPlace(path));
        if (elsewhere == null) {
          missing(path, unmatchedByPath.values());
        } else {
          misplaced(path, golden, elsewhere);
        }
      }
    });
    files.forEach(this::compare);
  }

  boolean isEmpty() {
    return problems.isEmpty();
  }

  String problems() {
    return Phrases.lines(problems, MOST_SHOWN);
  }

  @Nullable Difference firstDifference() {
    return firstDifference;
  }

  /** Edits the top layer of the stored files that were compared, so that they match the output. */
  void mend(GoldenFiles stored) {
    for (String path : toRemove) {
      stored.byPath().remove(layers.top + path);
      if (layers.below.containsKey(path)) {
        stored.put(layers.top + path + GoldenFiles.ABSENT, new byte[0]);
      }
    }
    toWrite.forEach((path, bytes) -> {
      stored.byPath().remove(layers.top + path + GoldenFiles.ABSENT);
      stored.put(layers.top + path, bytes);
    });
  }

  private void missing(String path, Collection<String> unexpected) {
    String hint = problems.size() >= MOST_SHOWN ? "" : NearNames.hint(path, unexpected);
    if (StrayFiles.isNamedLikeANote(path)) {
      hint += " If it is a note, move it into the folder " + GoldenFiles.NOTES + " there.";
    }
    problems.add("Missing: " + path + " was not generated." + hint);
  }

  private void misplaced(String path, Source golden, String elsewhere) {
    GeneratedFile file = Objects.requireNonNull(files.get(elsewhere));
    problems.add(
        "Elsewhere: "
            + (OutputNames.of(file).equals(path)
                ? path + " has a name that is reserved in golden folders."
                : OutputNames.misplaced(path, file))
            + " If that is right, its golden file is "
            + elsewhere
            + ".");
    // A golden file that still matches is moved as it is, with its author's comments and layout.
    toWrite.put(elsewhere, differs(golden, file) ? file.bytes() : golden.bytes());
  }

  private void compare(String path, GeneratedFile file) {
    Source golden = layers.expected.get(path);
    if (golden == null) {
      if (toWrite.putIfAbsent(path, file.bytes()) == null) {
        problems.add("Unexpected: " + OutputNames.origin(file) + ", which has no golden file.");
      }
    } else if (differs(golden, file)) {
      toWrite.put(path, file.bytes());
    }
  }

  /** Adds a problem that describes the difference, if there is one. */
  private boolean differs(Source golden, GeneratedFile file) {
    if (Arrays.equals(golden.bytes(), file.bytes())) {
      return false;
    }
    Optional<String> description;
    try {
      Optional<Difference> difference = output.comparison().between(golden, file);
      firstDifference = firstDifference == null ? difference.orElse(null) : firstDifference;
      description = difference.map(Difference::description);
    } catch (IllegalArgumentException unreadable) {
      description = Optional.of(String.valueOf(unreadable.getMessage()));
    }
    description.ifPresent(
        text -> problems.add("Differs: " + golden + "\n" + text.indent(2).stripTrailing()));
    return description.isPresent();
  }
}
