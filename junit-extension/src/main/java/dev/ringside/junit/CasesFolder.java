package dev.ringside.junit;

import dev.ringside.internal.resources.Litter;
import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.sourcetree.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A folder of cases. Listing it reads no file.
 *
 * @param resource its resource name
 * @param url where it is, which may be in a jar
 * @param location its full path, to show to the user
 */
record CasesFolder(String resource, URL url, String location) {
  static CasesFolder named(String cases) {
    String resource = SourceTree.normalized(cases);
    Optional<Path> inTheTree = SourceTree.folderFor(resource).filter(Files::isDirectory);
    if (inTheTree.isPresent()) {
      return new CasesFolder(resource, urlOf(inTheTree.get()), inTheTree.get().toString());
    }
    URL url = TestLoader.get().getResource(resource);
    if (url == null) {
      SourceTree.read(resource); // Fails with the names that are near.
    }
    return new CasesFolder(
        resource,
        Objects.requireNonNull(url),
        url.getProtocol().equals("file") ? ResourceUrls.open(url, Path::toString) : url.toString());
  }

  List<TestCase> cases() {
    List<TestCase> cases = read(this::casesIn);
    if (cases.isEmpty()) {
      throw new IllegalArgumentException(
          "The folder " + resource + " has no cases. Add a subfolder with sources in its input/.");
    }
    return cases;
  }

  /** Passes the folder to a reader, which must not use it afterwards. */
  <T> T read(Function<Path, T> reader) {
    return ResourceUrls.open(url, reader::apply);
  }

  /** What a folder holds directly, without litter, hidden files and a README. */
  static List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !isIgnored(entry))
          .sorted(Comparator.comparing(CasesFolder::nameOf))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list " + folder, e);
    }
  }

  static String nameOf(Path entry) {
    return String.valueOf(entry.getFileName());
  }

  private List<TestCase> casesIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(
          "The resource " + resource + " is a file, not a folder of cases. Name it in sources.");
    }
    List<TestCase> cases = new ArrayList<>();
    for (Path entry : entriesOf(folder)) {
      if (!Files.isDirectory(entry)) {
        throw new IllegalArgumentException(
            resource
                + "/"
                + nameOf(entry)
                + " belongs to no case. Each case is a subfolder with input/ and expected/.");
      }
      cases.add(new TestCase(this, entry));
    }
    return cases;
  }

  private static URL urlOf(Path folder) {
    try {
      return folder.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isIgnored(Path entry) {
    String name = nameOf(entry);
    return name.startsWith(".")
        || Litter.includes(name)
        || (name.matches("(?i)README(\\.\\w+)?") && !Files.isDirectory(entry));
  }
}
