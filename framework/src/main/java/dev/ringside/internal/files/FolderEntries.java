package dev.ringside.internal.files;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A folder on the class path. Checking it for changes costs as much as reading it anew. */
final class FolderEntries implements ClassPathEntry {
  private final Path location;

  /** javac asks for many packages, and most folders have none of them. */
  private final Map<String, Boolean> hasTopFolder = new HashMap<>();

  FolderEntries(Path location) {
    this.location = location;
  }

  @Override
  public Path location() {
    return location;
  }

  @Override
  public void addClassesIn(String folder, List<? super LibraryFile> classes) throws IOException {
    Path listed = location.resolve(folder);
    String top = folder.substring(0, folder.indexOf('/') + 1);
    if (!hasTopFolder.computeIfAbsent(top, name -> Files.isDirectory(location.resolve(name)))
        || !Files.isDirectory(listed)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(listed)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.endsWith(".class")) {
          classes.add(new Entry(folder + name, file));
        }
      }
    }
  }

  @Override
  public @Nullable LibraryFile find(String path) {
    Path file = location.resolve(path);
    return Files.exists(file) ? new Entry(path, file) : null;
  }

  @Override
  public Optional<ModuleDescriptor> module() {
    return find("module-info.class") == null
        ? Optional.empty()
        : RequiredModules.descriptorOf(location);
  }

  @Override
  public void close() {}

  private static final class Entry extends LibraryFile {
    private final Path file;

    Entry(String path, Path file) {
      super(path);
      this.file = file;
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
