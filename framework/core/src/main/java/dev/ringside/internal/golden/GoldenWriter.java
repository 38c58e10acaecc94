package dev.ringside.internal.golden;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.sourcetree.ModuleLayout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes one edit on disk, after saving what it replaces, and can take it back. */
final class GoldenWriter {
  private static final String KEEP = ".gitkeep";

  @SuppressWarnings(
      "TimeInStaticInitializer") // All updates of one JVM save their backups in one folder.
  private static final String RUN =
      LocalDateTime.now(ZoneId.systemDefault())
          .format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT));

  private interface Step {
    void run() throws IOException;
  }

  private final Path root;
  private final GoldenEdit edit;
  private final String resourceName;
  private final boolean madeTheFolder;
  private final Deque<Step> undoSteps = new ArrayDeque<>();

  GoldenWriter(Path root, GoldenEdit edit, String resourceName) {
    this.root = root;
    this.edit = edit;
    this.resourceName = resourceName;
    this.madeTheFolder = !Files.exists(root);
  }

  boolean madeTheFolder() {
    return madeTheFolder;
  }

  boolean isInEffect() {
    return !undoSteps.isEmpty();
  }

  void write() {
    edit.added().forEach(FileNames::checked);
    List<String> lines = new ArrayList<>();
    try {
      String saved = edit.lost().isEmpty() ? "" : "\n  The old files are saved in " + saveLost();
      for (String path : edit.removed()) {
        remove(path);
        lines.add("removed " + path);
      }
      for (String path : edit.changed()) {
        put(path, edit.after().bytesOf(path));
        lines.add("changed " + path);
      }
      for (String path : edit.added()) {
        put(path, edit.after().bytesOf(path));
        lines.add("added " + path);
      }
      if (!Files.exists(root) || isEmpty(root)) {
        // Git does not store an empty folder, and a missing golden folder fails its test.
        put(KEEP, new byte[0]);
        lines.add("added " + KEEP);
      }
      System.out.println("Ringside updated " + root + "\n  " + String.join("\n  ", lines) + saved);
    } catch (IOException e) {
      undo();
      throw new UncheckedIOException("Cannot update " + root + ", and left it as it was: " + e, e);
    }
  }

  void takeBack() {
    if (isInEffect()) {
      undo();
      System.out.println("Ringside took back its update of " + root + ", since a test failed.");
    }
  }

  private void undo() {
    try {
      while (!undoSteps.isEmpty()) {
        undoSteps.pop().run();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot take back the update of " + root + ". Its old files are in " + backups(), e);
    }
  }

  private Path saveLost() throws IOException {
    Path folder = Files.createDirectories(backups()).resolve(RUN).resolve(resourceName);
    for (int attempt = 2; !claim(folder); attempt++) {
      folder = backups().resolve(RUN + "-" + attempt).resolve(resourceName);
    }
    for (String path : edit.lost()) {
      Path copy = folder.resolve(path);
      Files.createDirectories(copy.getParent());
      Files.write(copy, edit.before().bytesOf(path), CREATE_NEW);
    }
    return folder;
  }

  /** Makes a folder that no other update has, in this JVM or another. */
  private static boolean claim(Path folder) throws IOException {
    try {
      Files.createDirectories(folder.getParent());
      Files.createDirectory(folder);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }

  private static Path backups() {
    return ModuleLayout.running().buildFolder().resolve("ringside-backup");
  }

  private void put(String path, byte[] bytes) throws IOException {
    Path file = root.resolve(path);
    makeFolder(Objects.requireNonNull(file.getParent()));
    Step restore = restorer(file);
    replace(file, bytes);
    undoSteps.push(restore);
  }

  private void remove(String path) throws IOException {
    Path file = root.resolve(path);
    Step restore = restorer(file);
    Files.delete(file);
    undoSteps.push(restore);
    // An override's folder must stay even when empty, since it is the layer that updates write to.
    Path layer =
        root.resolve(path.substring(0, path.length() - GoldenFiles.withoutOverride(path).length()));
    for (Path up = file.getParent(); up != null && !up.equals(layer) && isEmpty(up); ) {
      Path emptied = up;
      Files.delete(emptied);
      undoSteps.push(() -> Files.createDirectories(emptied));
      up = emptied.getParent();
    }
  }

  private void makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      makeFolder(Objects.requireNonNull(folder.getParent()));
      Files.createDirectories(folder);
      undoSteps.push(() -> {
        if (Files.isDirectory(folder) && isEmpty(folder)) {
          Files.delete(folder);
        }
      });
    }
  }

  /** The step that brings a path back to what it is now. */
  private static Step restorer(Path file) throws IOException {
    if (Files.exists(file)) {
      byte[] bytes = Files.readAllBytes(file);
      return () -> replace(file, bytes);
    }
    return () -> Files.deleteIfExists(file);
  }

  private static void replace(Path file, byte[] bytes) throws IOException {
    Path temporary =
        Files.createDirectories(file.getParent()).resolve("._" + UUID.randomUUID() + ".tmp");
    try {
      // A move leaves the other names of a hard link as they are.
      Files.move(Files.write(temporary, bytes, CREATE_NEW), file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.findAny().isEmpty();
    }
  }
}
