package dev.ringside.kotlin.internal;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Java stubs of a fixture's Kotlin sources. They have a workspace of their own, since they name
 * those sources by absolute paths, and outlive a compilation to serve the next one like it.
 */
final class Stubs {
  private static final String OPTION = "plugin:org.jetbrains.kotlin.kapt3:";

  /** All that stubs depend on. */
  private record Key(
      Set<Source> files,
      List<Object> options,
      List<List<Source>> libraries,
      List<Map.Entry<Path, Stamp>> classPath) {}

  /** Where a stub's first declaration is. */
  private record Origin(String file, int offset) {}

  private static @Nullable Stubs latest;

  final Kotlinc.Result result;

  private final Workspace workspace;
  private final Path folder;
  private final @Nullable Key key;

  private Stubs(Project project, Workspace workspace, @Nullable Key key) throws IOException {
    this.workspace = workspace;
    this.key = key;
    project.writeSourcesTo(workspace);
    this.folder = workspace.addFolder("stubs", List.of());
    project.places.addWorkspace(workspace);
    this.result = generate(project);
  }

  static Stubs of(Project project) throws IOException {
    Path scratch = project.request.get(Request.SCRATCH_FOLDER);
    if (!KotlinEngine.hasItsOwnJvm()) {
      return new Stubs(project, project.closing(Workspace.onDisk(scratch)), null);
    }
    Key key = keyOf(project);
    Stubs earlier = latest;
    if (earlier != null && key.equals(earlier.key) && earlier.result.halt() == null) {
      project.places.addWorkspace(earlier.workspace);
      return earlier;
    }
    latest = null;
    if (earlier != null) {
      earlier.workspace.close();
    }
    Workspace workspace = Workspace.onDisk(scratch);
    try {
      latest = new Stubs(project, workspace, key);
      return latest;
    } catch (IOException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  Path folder() {
    return folder;
  }

  List<Source> sources() throws IOException {
    return Workspace.filesBelow(folder).stream().filter(Source::isJava).toList();
  }

  /** A build has them in the order of its file system. Here they follow their Kotlin sources. */
  List<Path> inTheOrderOf(Project project) throws IOException {
    Map<String, Integer> ranks = new HashMap<>();
    project.fixture.kotlinSources().forEach(source -> ranks.put(source.path(), ranks.size()));
    Map<Path, Origin> origins = new TreeMap<>();
    for (String path : Workspace.pathsBelow(folder)) {
      if (path.endsWith(".java")) {
        origins.put(folder.resolve(path), originOf(path, project));
      }
    }
    Comparator<Origin> order =
        Comparator.<Origin>comparingInt(origin -> ranks.getOrDefault(origin.file(), ranks.size()))
            .thenComparingInt(Origin::offset);
    return origins.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(order))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** kapt's notes hold a version and a count, and then a name, path, flag and offset for each. */
  @SuppressWarnings("BanSerializableRead") // No object is read.
  private Origin originOf(String stub, Project project) throws IOException {
    Path notes = folder.resolve(stub.replaceFirst("\\.java$", ".kapt_metadata"));
    if (Files.exists(notes)) {
      ObjectInputStream in =
          new ObjectInputStream(new ByteArrayInputStream(Files.readAllBytes(notes)));
      in.readInt();
      if (in.readInt() > 0) {
        in.readUTF();
        String file = project.places.pathOf(in.readUTF());
        in.readBoolean();
        return new Origin(file, in.readInt());
      }
    }
    return new Origin("", 0);
  }

  private Kotlinc.Result generate(Project project) {
    Path kapt = Artifact.KAPT.jar();
    List<String> options =
        List.of(
            "aptMode=stubs",
            "stubs=" + folder,
            "sources=" + workspace.sourceOutput(),
            "classes=" + workspace.classOutput(),
            "includeCompileClasspath=false",
            "correctErrorTypes=" + project.options.correctsErrorTypes(),
            // Without a processor path kapt does nothing. Any jar will do.
            "apclasspath=" + kapt);
    List<String> arguments = new ArrayList<>(List.of("-Xplugin=" + kapt));
    options.forEach(option -> Collections.addAll(arguments, "-P", OPTION + option));
    List<Path> sources =
        new ArrayList<>(project.pathsOf(project.fixture.kotlinSources(), workspace));
    sources.addAll(project.pathsOf(project.fixture.javaSources(), workspace));
    return Kotlinc.run(project, sources, project.classPath(), workspace.classOutput(), arguments);
  }

  private static Key keyOf(Project project) throws IOException {
    List<Map.Entry<Path, Stamp>> stamps = new ArrayList<>();
    for (Path entry : project.classPath()) {
      // The libraries in the workspace count by their content.
      if (!entry.startsWith(project.workspace.inputs().getParent())) {
        try (Stream<Path> files = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
          files
              .filter(Files::isRegularFile)
              .forEach(file -> stamps.add(Map.entry(file, Stamp.ofSettled(file))));
        }
      }
    }
    KotlinOptions options = project.options;
    return new Key(
        Set.copyOf(project.fixture.files()),
        List.of(options.kotlinc(), options.javac(), options.correctsErrorTypes()),
        project.request.get(Request.LIBRARIES),
        stamps);
  }
}
