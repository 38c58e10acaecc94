package dev.ringside.kotlin.internal;

import com.google.common.io.Closer;
import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Phase;
import dev.ringside.source.Source;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folders and the class path of one compilation. Closing it removes the folders. */
final class Project implements Closeable {
  final Request request;
  final Fixture fixture;
  final KotlinOptions options;
  final Workspace workspace;
  final Places places;

  private final Closer closer = Closer.create();
  private final List<Path> classPath = new ArrayList<>();
  private final Map<String, Duration> phases = new HashMap<>();

  interface Step<T> {
    T run() throws IOException;
  }

  private Project(Request request) throws IOException {
    this.request = request;
    this.fixture = request.fixture();
    this.options = KotlinOptions.of(request.get(Request.OPTIONS));
    options.requireThatJavacAccepts();
    this.workspace = closing(Workspace.onDisk(request.get(Request.SCRATCH_FOLDER)));
    this.places = new Places(fixture, workspace);
  }

  static Project of(Request request) throws IOException {
    Project project = new Project(request);
    try {
      project.fill();
      return project;
    } catch (IOException | RuntimeException e) {
      project.close();
      throw e;
    }
  }

  /** What every Kotlin project has on its class path. */
  static List<Path> kotlinLibraries() {
    return List.of(Artifact.STDLIB.jar(), Artifact.ANNOTATIONS.jar());
  }

  /** Writes the sources into a workspace's input folder. */
  void writeSourcesTo(Workspace target) throws IOException {
    target.populate(fixture.javaSources(), fixture.resources());
    // kapt counts offsets in the text with plain line ends, and looks them up in the file.
    target.seed(
        target.inputs(),
        fixture.kotlinSources().stream()
            .map(file -> Source.at(file.path(), Places.withPlainLineEnds(file.text())))
            .toList());
  }

  List<Path> classPath() {
    return classPath;
  }

  List<Path> pathsOf(List<Source> sources, Workspace in) {
    return sources.stream().map(file -> FileNames.resolve(in.inputs(), file.path())).toList();
  }

  /** A new folder beside the class output. Messages name its files by their paths in it. */
  Path outputFolder(String name) throws IOException {
    Path folder = Files.createDirectories(workspace.classOutput().resolveSibling(name));
    places.addRoot(folder);
    return folder;
  }

  <T> T during(Phase phase, Step<T> step) throws IOException {
    long start = System.nanoTime();
    T result = step.run();
    phases.merge(phase.name(), Duration.ofNanos(System.nanoTime() - start), Duration::plus);
    return result;
  }

  Map<String, Duration> phases() {
    return phases;
  }

  <C extends Closeable> C closing(C resource) {
    return closer.register(resource);
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }

  static List<File> files(List<Path> paths) {
    return paths.stream().map(Path::toFile).toList();
  }

  private void fill() throws IOException {
    writeSourcesTo(workspace);
    workspace.seed(workspace.classOutput(), fixture.resources());
    try (ClassPath entries = new ClassPath(options.javac().sourceRelease(), List.of(), false)) {
      entries.addEntriesOf(request, workspace);
      kotlinLibraries().forEach(entries::add);
      classPath.addAll(entries.locations());
    }
    classPath.removeIf(entry -> !Files.exists(entry));
    // No project has the compilers on its class path, and they are too large to index for nothing.
    Stream.of(Artifact.COMPILER, Artifact.KAPT, Artifact.KSP)
        .flatMap(tool -> tool.find().stream())
        .filter(jar -> !request.get(Request.CLASS_PATH).contains(jar))
        .filter(jar -> !request.get(Request.LIBRARY_PATH).contains(jar))
        .forEach(classPath::remove);
  }
}
