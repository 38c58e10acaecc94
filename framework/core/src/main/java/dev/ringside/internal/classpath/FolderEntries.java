package dev.ringside.internal.classpath;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.workspace.MovableFolder;
import dev.ringside.internal.workspace.NamedFile;
import java.io.IOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A folder on the class path. Checking it for changes costs as much as reading it anew. */
final class FolderEntries implements ClassPathEntry {
  private final Path location;
  private final @Nullable MovableFolder movable;

  /** javac asks for many packages, and most folders have none of them. */
  private final Map<String, Boolean> hasTopFolder = new HashMap<>();

  FolderEntries(Path location) {
    this.location = location;
    this.movable = MovableFolder.holding(location.toString());
  }

  @Override
  public Path location() {
    return location;
  }

  @Override
  public void addClassesIn(String folder, boolean withSources, List<JavaFileObject> classes)
      throws IOException {
    String top = folder.substring(0, folder.indexOf('/') + 1);
    if (!hasTopFolder.computeIfAbsent(top, name -> Files.isDirectory(current(name)))
        || !Files.isDirectory(current(folder))) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(current(folder))) {
      for (Path file : files) {
        String path = folder + file.getFileName();
        if (LibraryFile.isListed(path, withSources)) {
          Entry entry =
              new Entry(
                  path,
                  movable == null ? file : location.resolve(path),
                  withSources && movable == null);
          classes.add(movable == null ? entry : new NamedFile(entry));
        }
      }
    }
  }

  @Override
  public @Nullable LibraryFile find(String path) {
    return Files.exists(current(path)) ? new Entry(path, location.resolve(path), false) : null;
  }

  @Override
  public Optional<ModuleDescriptor> module() {
    LibraryFile descriptor = find("module-info.class");
    try {
      // A ModuleFinder would list the whole folder, to learn its packages.
      return descriptor == null
          ? Optional.empty()
          : Optional.of(ModuleDescriptor.read(descriptor.openInputStream()));
    } catch (IOException | InvalidModuleDescriptorException notAModule) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {}

  private Path current(String path) {
    return FileNames.resolve(movable == null ? location : movable.current(location), path);
  }

  private static final class Entry extends LibraryFile {
    private final Path file;
    private final boolean isDated;

    Entry(String path, Path file, boolean isDated) {
      super(path);
      this.file = file;
      this.isDated = isDated;
    }

    /** Of a source and a class that both lie on the class path, javac takes the newer. */
    @Override
    public long getLastModified() {
      return isDated ? file.toFile().lastModified() : super.getLastModified();
    }

    @Override
    byte[] content() throws IOException {
      return Files.readAllBytes(file);
    }

    @Override
    public String getName() {
      return file.toString();
    }

    @Override
    public URI toUri() {
      return file.toUri();
    }
  }
}
