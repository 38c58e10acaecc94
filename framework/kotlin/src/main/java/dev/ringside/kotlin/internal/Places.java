package dev.ringside.kotlin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.RecordedMessage.Position;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns the compilers' places on disk into places in the fixture and the generated files. */
final class Places {
  /** What kapt gives as the file of a {@code @JvmMultifileClass}, whose lines it does not know. */
  private static final String MULTI_FILE_CLASS = "<multi-file facade ";

  private final Map<String, Source> inputs;
  private final List<Workspace> workspaces = new ArrayList<>();
  private final List<Path> roots = new ArrayList<>();
  private final Map<String, Text> texts = new HashMap<>();

  /** A file's lines, and the offset at which each starts. */
  private record Text(List<String> lines, List<Integer> starts) {
    static Text of(String text) {
      List<Integer> starts = new ArrayList<>(List.of(0));
      Pattern.compile("\r\n?|\n").matcher(text).results().forEach(end -> starts.add(end.end()));
      return new Text(List.of(text.split("\r\n?|\n", -1)), starts);
    }

    int offsetOf(int line, int column) {
      return line < 1 || column < 1 || line > starts.size()
          ? -1
          : starts.get(line - 1) + column - 1;
    }
  }

  Places(Fixture fixture, Workspace workspace) {
    this.inputs = Maps.uniqueIndex(fixture.files(), Source::path);
    addWorkspace(workspace);
  }

  static String withPlainLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  void addWorkspace(Workspace workspace) {
    workspaces.add(workspace);
  }

  void addRoot(Path folder) {
    roots.add(folder);
  }

  /** Takes the temporary folders out of a text, which then reads the same on every run. */
  String withoutFolders(String text) {
    String result = text;
    for (Path root : roots) {
      result = result.replace(root + File.separator, "");
    }
    for (Workspace workspace : workspaces) {
      result = workspace.withoutRoot(result);
    }
    return result;
  }

  String pathOf(String file) {
    return withoutFolders(file).replace('\\', '/');
  }

  /** Lines and columns count from 1, and are negative if unknown. */
  Position at(String file, int line, int column, int endLine, int endColumn) {
    String path = pathOf(file);
    if (line < 1) {
      return new Position(path, -1, -1, -1, -1, -1, null);
    }
    Text text = texts.computeIfAbsent(file, unused -> Text.of(read(file, path)));
    int offset = text.offsetOf(line, column);
    String content = line <= text.lines().size() ? text.lines().get(line - 1) : null;
    return new Position(
        path, line, column, offset, offset, text.offsetOf(endLine, endColumn), content);
  }

  /** A message of javac, which may lie in the stubs' own folder or in one for generated files. */
  RecordedMessage settled(RecordedMessage message) {
    Position position = message.position();
    if (position != null && position.file().contains(MULTI_FILE_CLASS)) {
      position = null;
    } else if (position != null) {
      String file = onDisk(position.file());
      if (new File(file).isAbsolute()) {
        position = at(file, position.line(), position.column(), -1, -1);
      }
    }
    return new RecordedMessage(
        message.kind(),
        withoutFolders(message.text()),
        message.code(),
        position,
        message.reporter(),
        message.round());
  }

  /** The recorder names a file in an output folder by its path in the workspace. */
  private String onDisk(String file) {
    for (Path root : roots) {
      String prefix = workspaces.get(0).withoutRoot(root + File.separator).replace('\\', '/');
      if (file.startsWith(prefix) && !inputs.containsKey(file)) {
        return root.resolve(file.substring(prefix.length())).toString();
      }
    }
    return file;
  }

  private String read(String file, String path) {
    Source input = inputs.get(path);
    if (input != null
        && workspaces.stream().anyMatch(in -> Path.of(file).startsWith(in.inputs()))) {
      return input.text(); // With the line ends that its author gave it.
    }
    try {
      return new String(Files.readAllBytes(Path.of(file)), UTF_8);
    } catch (IOException gone) {
      return "";
    }
  }
}
