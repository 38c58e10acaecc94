package dev.ringside.compiletesting;

import static javax.tools.StandardLocation.CLASS_OUTPUT;

import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableList;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;

/** The generated files and compiled classes of a compilation, as file objects. */
final class OutputFiles {
  /** One of them, which knows its compilation so that a failure can show the transcript. */
  static final class Output extends ReadOnlyFile {
    final dev.ringside.result.Compilation compilation;
    private final Source content;
    private final boolean wasClosed;
    private final long time = System.currentTimeMillis();

    private Output(
        Location location,
        Source content,
        boolean wasClosed,
        dev.ringside.result.Compilation compilation) {
      super(uriOf(location, content.path()));
      this.content = content;
      this.wasClosed = wasClosed;
      this.compilation = compilation;
    }

    @Override
    public InputStream openInputStream() throws IOException {
      if (!wasClosed) {
        throw new FileNotFoundException(
            getName() + " has no content, since the processor never closed it.");
      }
      return new ByteArrayInputStream(content.bytes());
    }

    @Override
    public long getLastModified() {
      return wasClosed ? time : 0;
    }
  }

  /**
   * Tests pick files from the list by their index. compile-testing lists them in the order that a
   * Guava cache gives to their URIs, so this is one too.
   */
  private final Map<URI, JavaFileObject> byUri =
      CacheBuilder.newBuilder().<URI, JavaFileObject>build().asMap();

  private final ImmutableList<JavaFileObject> all;

  OutputFiles(dev.ringside.result.Compilation compilation, List<JavaFileObject> askedFor) {
    List<JavaFileObject> files = new ArrayList<>(askedFor);
    for (GeneratedFile file : compilation.generatedFiles()) {
      files.add(
          new Output(
              file.location(), file.content(), file.closedInRound().isPresent(), compilation));
    }
    compilation
        .classFiles()
        .forEach(file -> files.add(new Output(CLASS_OUTPUT, file, true, compilation)));
    // Each goes into the cache once, since a second time can change the order.
    Map<URI, JavaFileObject> latest = new LinkedHashMap<>();
    files.forEach(file -> latest.put(file.toUri(), file));
    byUri.putAll(latest);
    all = ImmutableList.copyOf(byUri.values());
  }

  static String nameOf(Location location, String path) {
    return "/" + location.getName() + "/" + path;
  }

  static String pathOf(String packageName, String fileName) {
    return packageName.isEmpty() ? fileName : packageName.replace('.', '/') + "/" + fileName;
  }

  static String pathOfSource(String qualifiedName) {
    return qualifiedName.replace('.', '/') + ".java";
  }

  ImmutableList<JavaFileObject> all() {
    return all;
  }

  Optional<JavaFileObject> at(Location location, String path) {
    return Optional.ofNullable(byUri.get(uriOf(location, path)));
  }

  static URI uriOf(Location location, String path) {
    try {
      return new URI("mem", "", nameOf(location, path), null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException("There is no URI for " + path, e);
    }
  }
}
