package dev.ringside.expect;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Rewrites the top layer of a golden folder, and prints what changed. */
final class GoldenUpdate {
  private final Path root;
  private final GoldenLayers layers;
  private final Compilation compilation;
  private final List<String> changes = new ArrayList<>();

  GoldenUpdate(Path root, GoldenLayers layers, Compilation compilation) {
    this.root = root;
    this.layers = layers;
    this.compilation = compilation;
  }

  void apply(List<GeneratedFile> toWrite, List<String> toRemove) {
    requireGoldenFolder(toRemove);
    try {
      for (String path : toRemove) {
        remove(layers.top + path);
        if (layers.below.containsKey(path)) {
          write(layers.top + path + GoldenLayers.ABSENT, new byte[0]);
        }
      }
      for (GeneratedFile file : toWrite) {
        if (!layers.top.isEmpty()) {
          remove(layers.top + file.path() + GoldenLayers.ABSENT);
        }
        write(layers.top + file.path(), file.bytes());
      }
      if (isEmpty(Files.createDirectories(root))) {
        write(".gitkeep", new byte[0]); // Git drops an empty folder, and a missing one fails.
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot update the golden folder " + root, e);
    } finally {
      if (!changes.isEmpty()) {
        System.out.println("Ringside updated " + root + "\n  " + String.join("\n  ", changes));
      }
    }
  }

  /** A slip in the folder's name must not cost anyone their files. */
  private void requireGoldenFolder(List<String> toRemove) {
    boolean isUnrelated =
        !toRemove.isEmpty()
            && toRemove.size() == layers.expected.size()
            && !root.endsWith("expected");
    for (String path : toRemove) {
      Source stored = layers.expected.get(path);
      if (isUnrelated || (stored != null && isInput(stored))) {
        throw new IllegalStateException(
            "Did not update "
                + root
                + ": it holds "
                + path
                + (isUnrelated ? " and none of the generated files" : ", which is an input")
                + ", so it may not be a golden folder. If it is one, delete its old files yourself.");
      }
    }
  }

  private boolean isInput(Source stored) {
    byte[] bytes = stored.bytes();
    return bytes.length > 0
        && compilation.sources().stream().anyMatch(input -> Arrays.equals(input.bytes(), bytes));
  }

  private void write(String path, byte[] bytes) throws IOException {
    Path target = root.resolve(path);
    boolean existed = Files.exists(target);
    Path temporary =
        Files.createDirectories(target.getParent()).resolve("." + UUID.randomUUID() + ".tmp");
    try {
      // A move replaces a link instead of writing through it.
      Files.move(Files.write(temporary, bytes, CREATE_NEW), target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
    changes.add((existed ? "changed " : "added ") + path);
  }

  private void remove(String path) throws IOException {
    Path file = root.resolve(path);
    if (Files.deleteIfExists(file)) {
      changes.add("removed " + path);
      Path layer = root.resolve(layers.top);
      for (Path up = file.getParent();
          up != null && !up.equals(layer) && isEmpty(up);
          up = up.getParent()) {
        Files.delete(up);
      }
    }
  }

  private static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.findAny().isEmpty();
    }
  }
}
