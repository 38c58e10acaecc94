package dev.ringside.internal.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The folders of one compilation, in memory or on disk. Closing it removes them. */
public final class Workspace implements Closeable {
  // Processors take the folder two above the class output for the project's, and may write there.
  private static final String CLASSES = "output/classes";
  private static final String SOURCES = "output/sources";
  private static final String INPUTS = "input";

  private final Path root;
  private final Closeable folder;
  private final Path sourceOutput;
  private final Path classOutput;

  private Workspace(Path root, Closeable folder) {
    this.root = root;
    this.folder = folder;
    this.sourceOutput = root.resolve(SOURCES);
    this.classOutput = root.resolve(CLASSES);
  }

  /** Folders that stay in memory unless a processor asks where a file is. */
  public static Workspace inMemory(Path scratchFolder) {
    MovableFolder folder = MovableFolder.create(scratchFolder);
    return new Workspace(folder.root, folder);
  }

  public static Workspace onDisk(Path scratchFolder) throws IOException {
    TempFolder folder = TempFolder.createIn(scratchFolder);
    return new Workspace(folder.root(), folder);
  }

  public Path inputs() {
    return root.resolve(INPUTS);
  }

  public Path sourceOutput() {
    return sourceOutput;
  }

  public Path classOutput() {
    return classOutput;
  }

  /** Where the content of one of the compiler's paths is at present. */
  public Path current(Path path) {
    return folder instanceof MovableFolder movable ? movable.current(path) : path;
  }

  /** Makes the folders. */
  public void populate(List<Source> javaSources, List<Source> resources) throws IOException {
    // Compilers reject a byte-order mark, and the text has none.
    write(inputs(), javaSources, source -> source.text().getBytes(UTF_8));
    Files.createDirectories(classOutput());
    Files.createDirectory(sourceOutput());
    // This one is a setting of the build, which Lombok looks for in the sources' folders.
    write(
        inputs(),
        resources.stream().filter(file -> ("/" + file.path()).endsWith("/lombok.config")).toList(),
        Source::bytes);
  }

  /** Puts files into one of the output folders, in place of any with the same paths. */
  public void seed(Path output, List<Source> files) throws IOException {
    if (!files.isEmpty()) {
      write(output, files, Source::bytes);
    }
  }

  /** Writes files into a folder of their own, for use on a class path. */
  public Path addFolder(String name, List<Source> files) throws IOException {
    Path added = root.resolve(name);
    write(added, files, Source::bytes);
    return added;
  }

  /** The paths of all files below a folder, from that folder; none if it was deleted. */
  public static List<String> pathsBelow(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> files =
        Files.find(
            folder,
            Integer.MAX_VALUE,
            (file, is) ->
                is.isRegularFile() || (is.isSymbolicLink() && Files.isRegularFile(file)))) {
      int start = folder.toString().length() + 1;
      return files.map(file -> slashed(file.toString().substring(start))).sorted().toList();
    }
  }

  /** All files below a folder, by their paths from that folder. */
  public static List<Source> filesBelow(Path folder) throws IOException {
    List<Source> files = new ArrayList<>();
    for (String path : pathsBelow(folder)) {
      files.add(Source.at(path, Files.readAllBytes(FileNames.resolve(folder, path))));
    }
    return files;
  }

  /** The paths of those files that are not in the class output. */
  public Set<String> missingFromClassOutput(List<Source> files) {
    Path output = current(classOutput);
    return files.stream()
        .map(Source::path)
        .filter(path -> !Files.exists(output.resolve(path)))
        .collect(toSet());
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
    return without(root, without(current(root), text));
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }

  private static String without(Path root, String text) {
    if (!text.contains(root.getFileName().toString())) {
      return text;
    }
    String uri = root.toUri().toString().replaceFirst("/$", "");
    String result = text;
    // As a URI from a Path and from a File, as the path of a URI, and as a path.
    for (String spelling :
        List.of(
            uri, uri.replace(":///", ":/"), uri.replace("file://", ""), slashed(root.toString()))) {
      result = without(spelling, "/", result);
    }
    return without(root.toString(), root.getFileSystem().getSeparator(), result);
  }

  private static String without(String root, String separator, String text) {
    String result = text;
    for (String name : List.of(INPUTS, SOURCES, CLASSES)) {
      result = result.replace(root + ("/" + name + "/").replace("/", separator), "");
    }
    return result.replace(root + separator, "").replace(root, ".");
  }

  private static void write(Path folder, List<Source> files, Function<Source, byte[]> content)
      throws IOException {
    Path made = Files.createDirectories(folder);
    for (Source file : files) {
      Path target = FileNames.resolve(folder, file.path());
      Path parent = target.getParent();
      if (parent != null && !parent.equals(made)) {
        made = Files.createDirectories(parent);
      }
      Files.write(target, content.apply(file));
    }
  }

  private static String slashed(String path) {
    return path.replace('\\', '/');
  }
}
