package dev.ringside.internal.classpath;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A jar on the class path. It is opened only for a file that no cache holds. */
final class JarEntries implements ClassPathEntry {
  private final JarIndex index;
  private @Nullable ZipFile opened;

  JarEntries(JarIndex index) {
    this.index = index;
  }

  @Override
  public Path location() {
    return index.jar;
  }

  @Override
  public void addClassesIn(String folder, boolean withSources, List<JavaFileObject> classes) {
    for (String path : index.pathsIn(folder)) {
      if (LibraryFile.isListed(path, withSources)) {
        classes.add(new Entry(path));
      }
    }
  }

  @Override
  public @Nullable LibraryFile find(String path) {
    return index.pathsIn(JarIndex.folderOf(path)).contains(path) ? new Entry(path) : null;
  }

  @Override
  public Optional<ModuleDescriptor> module() {
    return index.module();
  }

  @Override
  public synchronized void close() throws IOException {
    if (opened != null) {
      opened.close();
      opened = null;
    }
  }

  private synchronized byte[] read(String path) throws IOException {
    if (opened == null) {
      opened = new ZipFile(index.jar.toFile());
    }
    ZipEntry entry = opened.getEntry(index.entryName(path));
    if (entry == null) {
      throw new NoSuchFileException(index.jar + " lost " + path + " during the compilation");
    }
    try (InputStream content = opened.getInputStream(entry)) {
      return content.readAllBytes();
    }
  }

  private final class Entry extends LibraryFile {
    Entry(String path) {
      super(path);
    }

    @Override
    byte[] content() throws IOException {
      return ClassBytes.get(Map.entry(index.version, path), () -> read(path));
    }

    @Override
    public String getName() {
      return index.jar + "(/" + path + ")";
    }

    @Override
    public URI toUri() {
      try {
        String entry = new URI(null, null, "/" + index.entryName(path), null).getRawPath();
        return new URI("jar:" + index.jar.toUri() + "!" + entry);
      } catch (URISyntaxException e) {
        throw new IllegalStateException("No URI for " + getName(), e);
      }
    }
  }
}
