package dev.ringside.internal.classpath;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The class path of one compilation, with the jars that manifests refer to. */
public final class ClassPath implements Closeable {
  private final int release;
  private final List<Path> processorPath;
  private final boolean offersSources;
  private final List<ClassPathEntry> entries = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();

  /** The release chooses among the versions in multi-release jars. */
  public ClassPath(int release, List<Path> processorPath, boolean offersSources) {
    this.offersSources = offersSources;
    this.release = release;
    this.processorPath = List.copyOf(processorPath);
  }

  /** Whether the compiler may compile the sources that lie here. */
  public boolean offersSources() {
    return offersSources;
  }

  /** The other path on which processors can look for resources. */
  public List<Path> processorPath() {
    return processorPath;
  }

  /** Adds a jar or folder that the user named, and so must be readable. */
  public void add(Path entry) {
    try {
      addOrThrow(entry.toAbsolutePath(), null);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The class path entry " + entry + " is neither a folder nor a readable jar: " + e, e);
    }
  }

  /** Adds a request's libraries, of which those in memory go into the workspace, and its path. */
  public void addEntriesOf(Request request, Workspace workspace) throws IOException {
    List<List<Source>> libraries = request.get(Request.LIBRARIES);
    for (int i = 0; i < libraries.size(); i++) {
      add(workspace.addFolder("library" + i, libraries.get(i)));
    }
    request.get(Request.LIBRARY_PATH).forEach(this::add);
    request.get(Request.CLASS_PATH).forEach(this::add);
    if (request.get(Request.INHERITS_CLASS_PATH)) {
      addInherited(TestLoader.get());
    }
  }

  /** Adds all that the running test can load classes from. */
  public void addInherited(ClassLoader testLoader) {
    InheritedPaths.of(testLoader).forEach(entry -> addIfReadable(entry, testLoader));
  }

  /** Adds a jar or folder if it is one, as the JVM does. */
  private void addIfReadable(Path entry, @Nullable ClassLoader holder) {
    try {
      addOrThrow(entry, holder);
    } catch (IOException ignored) {
      // Builds put folders that do not exist yet, and files that are no jars, on the class path.
    }
  }

  /** Takes out the modules that the sources require, directly or not, as build tools do. */
  public List<Path> removeModulesRequiredBy(List<Source> sources, Set<Path> except) {
    List<ClassPathEntry> candidates = new ArrayList<>(entries);
    candidates.removeIf(entry -> except.contains(entry.location()));
    List<ClassPathEntry> required = RequiredModules.among(candidates, sources);
    entries.removeAll(required);
    return required.stream().map(ClassPathEntry::location).toList();
  }

  public List<Path> locations() {
    return entries.stream().map(ClassPathEntry::location).toList();
  }

  /** The class files of a package, and its sources if those are wanted and offered. */
  List<JavaFileObject> classesIn(String packageName, boolean wantsSources) throws IOException {
    String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    List<JavaFileObject> classes = new ArrayList<>();
    for (ClassPathEntry entry : entries) {
      entry.addClassesIn(folder, wantsSources && offersSources, classes);
    }
    return classes;
  }

  @Nullable JavaFileObject find(String path) {
    for (ClassPathEntry entry : entries) {
      JavaFileObject file = entry.find(path);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  /** The first jar or folder that has a file. */
  public Optional<Path> locationOf(String path) {
    return entries.stream()
        .filter(entry -> entry.find(path) != null)
        .findFirst()
        .map(ClassPathEntry::location);
  }

  @Override
  public void close() throws IOException {
    for (ClassPathEntry entry : entries) {
      entry.close();
    }
  }

  private void addOrThrow(Path location, @Nullable ClassLoader holder) throws IOException {
    if (!seen.add(location)) {
      return;
    }
    JarIndex index = JarIndex.ofJar(location, release, holder);
    if (index == null) {
      entries.add(new FolderEntries(location));
    } else {
      entries.add(new JarEntries(index));
      index.manifestClassPath().forEach(entry -> addIfReadable(entry, holder));
    }
  }
}
