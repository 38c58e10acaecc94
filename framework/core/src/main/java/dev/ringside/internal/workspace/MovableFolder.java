package dev.ringside.internal.workspace;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.ringside.internal.resources.FileNames;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/**
 * A folder in memory that moves to the disk when a processor asks where one of its files is. The
 * compiler keeps its paths in memory, but from then on all reading and writing is done on disk.
 */
public final class MovableFolder implements Closeable {
  private static final String PREFIX = "/ringside-";

  // A file system's name must be unique in the JVM, even if Ringside is loaded twice.
  private static final AtomicLong NAMES = new AtomicLong(System.nanoTime() >>> 1);

  /** The open folders by their roots, since a compiler's file object tells only its name. */
  private static final Map<String, MovableFolder> OPEN = new ConcurrentHashMap<>();

  final Path root;
  private final Path scratchFolder;

  private final Set<Output> outputs = new HashSet<>();
  private volatile @Nullable TempFolder disk;
  private @Nullable RuntimeException failure;
  private volatile @Nullable Thread classWriter;

  /** Keeps Jimfs unloaded until a compilation runs in memory. */
  private static final class Memory {
    // Sources are small, and the default block of 8 KiB would mostly hold nothing.
    static final Configuration CONFIGURATION =
        Configuration.unix().toBuilder().setBlockSize(1024).setWorkingDirectory("/").build();

    static Path newRoot(String name) {
      return Jimfs.newFileSystem(name.substring(1), CONFIGURATION).getPath(name);
    }
  }

  private MovableFolder(Path root, Path scratchFolder) {
    this.scratchFolder = scratchFolder;
    this.root = root;
  }

  static MovableFolder create(Path scratchFolder) {
    MovableFolder folder =
        new MovableFolder(Memory.newRoot(PREFIX + NAMES.incrementAndGet()), scratchFolder);
    OPEN.put(folder.root.toString(), folder);
    return folder;
  }

  /** The folder that a file's name in memory leads into; null for any other name. */
  public static @Nullable MovableFolder holding(String name) {
    return name.startsWith(PREFIX)
        ? OPEN.get(name.substring(0, Math.max(name.indexOf('/', 1), 0)))
        : null;
  }

  Optional<Path> rootOnDisk() {
    return Optional.ofNullable(disk).map(TempFolder::root);
  }

  /** Where the content of a path in memory is at present. */
  public Path current(Path path) {
    TempFolder moved = disk;
    return moved == null ? path : below(moved, path);
  }

  /** Moves the folder, unless that is done or too late, and gives a file's place. */
  synchronized Path onDisk(Path path) {
    if (disk == null && failure == null && root.getFileSystem().isOpen()) {
      try {
        move();
      } catch (IOException e) {
        failure = new UncheckedIOException("Cannot put the files on disk for a processor", e);
      } catch (IllegalArgumentException unspellable) {
        failure = unspellable;
      }
    }
    if (failure != null) {
      throw failure;
    }
    return current(path);
  }

  /** Brings a file in memory up to date, for what only the compiler's own objects can do. */
  public synchronized void fetch(Path path) throws IOException {
    if (disk == null) {
      return;
    }
    if (Files.isRegularFile(current(path))) {
      Files.createDirectories(path.getParent());
      Files.copy(current(path), path, REPLACE_EXISTING, COPY_ATTRIBUTES);
    } else if (Files.isRegularFile(path)) {
      Files.delete(path);
    }
  }

  /** Opens a file, given also as the compiler's object, with a stream that follows a move. */
  synchronized OutputStream openOutput(Path path, FileObject inMemory, boolean isCompiledClass)
      throws IOException {
    if (disk != null) {
      Files.createDirectories(current(path).getParent());
      return Files.newOutputStream(current(path));
    }
    Output output = new Output(path, inMemory.openOutputStream());
    outputs.add(output);
    if (isCompiledClass) {
      classWriter = Thread.currentThread();
    }
    return output;
  }

  /** A file's address in memory. Jimfs would first look whether it is a folder. */
  URI uriOf(String name) {
    try {
      return new URI(Jimfs.URI_SCHEME, root.toString().substring(1), name, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException("No URI for " + name, e);
    }
  }

  /** javac asks for a source's name as it writes each class, and a look at the stack is slow. */
  boolean isWritingAClass() {
    return Thread.currentThread().equals(classWriter);
  }

  /** Also throws the failure of a move, which the processor may have swallowed. */
  @Override
  public synchronized void close() throws IOException {
    OPEN.remove(root.toString());
    root.getFileSystem().close();
    if (disk != null) {
      disk.close();
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void move() throws IOException {
    TempFolder target = TempFolder.createIn(scratchFolder);
    try (Stream<Path> all = Files.walk(root)) {
      for (Path path : all.skip(1).toList()) {
        Files.copy(path, below(target, path), COPY_ATTRIBUTES);
      }
      for (Output output : outputs) {
        output.out = Files.newOutputStream(below(target, output.path), APPEND);
      }
      disk = target;
    } finally {
      if (disk == null) {
        target.close();
      }
    }
  }

  private Path below(TempFolder folder, Path path) {
    return FileNames.resolve(folder.root(), root.relativize(path).toString());
  }

  private final class Output extends OutputStream {
    private final Path path;
    private OutputStream out;

    Output(Path path, OutputStream out) {
      this.path = path;
      this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
      synchronized (MovableFolder.this) {
        out.write(b);
      }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      synchronized (MovableFolder.this) {
        out.write(bytes, offset, length);
      }
    }

    @Override
    public void close() throws IOException {
      synchronized (MovableFolder.this) {
        outputs.remove(this);
        classWriter = null;
        out.close();
      }
    }
  }
}
