package dev.ringside.internal.resources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;

/** Opens what a class loader has found, in a folder or in a jar, as a path. */
public final class ResourceUrls {
  /** Reads a path that is valid only during the call. */
  public interface Reader<T> {
    T read(Path path) throws IOException;
  }

  private ResourceUrls() {}

  public static <T> T open(URL url, Reader<T> reader) {
    try {
      if (url.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(pathOf(entry.getJarFileURL()))) {
          return reader.read(jar.getPath("/", Objects.toString(entry.getEntryName(), "")));
        }
      }
      return reader.read(pathOf(url));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + url, e);
    }
  }

  /** The path of an address that names a file or a folder on disk. */
  public static Path pathOf(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("The class loader gave a malformed address: " + url, e);
    }
  }
}
