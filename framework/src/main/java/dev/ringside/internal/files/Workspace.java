package dev.ringside.internal.files;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.ringside.internal.base.DiskHint;
import dev.ringside.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** The folders of one compilation, in memory or on disk. Closing it removes them. */
public final class Workspace implements Closeable {
  // A file system's name must be unique in the JVM, even if Ringside is loaded twice.
  private static final AtomicLong NAMES = new AtomicLong(System.nanoTime() >>> 1);

  private final Path root;
  private final Closeable cleanUp;

  /** Keeps Jimfs unloaded until a compilation runs in memory. */
  private static final class Memory {
    // Sources are small, and the default block of 8 KiB would mostly hold nothing.
    static final Configuration CONFIGURATION =
        Configuration.unix().toBuilder()
            .setBlockSize(1024)
            .setWorkingDirectory(DiskHint.MEMORY_ROOT)
            .build();
  }

  private Workspace(Path root, Closeable cleanUp) {
    this.root = root;
    this.cleanUp = cleanUp;
  }

  public static Workspace inMemory() {
    FileSystem memory =
        Jimfs.newFileSystem("ringside-" + NAMES.incrementAndGet(), Memory.CONFIGURATION);
    return new Workspace(memory.getPath(DiskHint.MEMORY_ROOT), memory);
  }

  public static Workspace onDisk() throws IOException {
    Path root = Files.createTempDirectory("ringside-").toRealPath();
    return new Workspace(root, () -> delete(root));
  }

  public Path inputs() {
    return root.resolve("input");
  }

  public Path sourceOutput() {
    return root.resolve("sources");
  }

  public Path classOutput() {
    return root.resolve("classes");
  }

  /** Makes the folders, and puts resources into the class output too, as Maven does. */
  public void populate(List<Source> sources) throws IOException {
    write(inputs(), sources);
    write(sourceOutput(), List.of());
    write(classOutput(), sources.stream().filter(source -> !source.isJava()).toList());
  }

  /** Writes files into a folder of their own, for use on a class path. */
  public Path addFolder(String name, List<Source> files) throws IOException {
    Path folder = root.resolve(name);
    write(folder, files);
    return folder;
  }

  /** The paths of all files below a folder, from that folder. */
  public static List<String> pathsBelow(Path folder) throws IOException {
    try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (p, a) -> a.isRegularFile())) {
      return files.map(file -> slashed(folder.relativize(file).toString())).sorted().toList();
    }
  }

  /** The path of a file from a folder, if the compiler's name for the file lies below it. */
  public static Optional<String> relative(Path folder, String fileName) {
    String prefix = slashed(folder.toString()) + "/";
    String name = slashed(fileName);
    int at = name.indexOf(prefix);
    return at < 0 ? Optional.empty() : Optional.of(name.substring(at + prefix.length()));
  }

  /** Takes this workspace's place out of a text, which then reads the same on every run. */
  public String withoutRoot(String text) {
    String result = text;
    if (text.contains(root.toString())) {
      for (Path folder : List.of(inputs(), sourceOutput(), classOutput())) {
        result = result.replace(folder + root.getFileSystem().getSeparator(), "");
      }
    }
    return result;
  }

  @Override
  public void close() throws IOException {
    cleanUp.close();
  }

  private static void write(Path folder, List<Source> files) throws IOException {
    Path made = Files.createDirectory(folder);
    for (Source file : files) {
      Path target = folder.resolve(file.path());
      Path parent = target.getParent();
      if (parent != null && !parent.equals(made)) {
        made = Files.createDirectories(parent);
      }
      if (file.isJava()) {
        // Compilers reject a byte-order mark, and the text has none.
        Files.writeString(target, file.text());
      } else {
        Files.write(target, file.bytes());
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private static String slashed(String path) {
    return path.replace('\\', '/');
  }
}
