package dev.ringside.kotlin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.syntax.KotlinDeclarations;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * An output folder that processors write to directly. Each file belongs to the call that made it.
 */
final class WatchedFolder {
  final Path folder;
  private final StandardLocation location;
  private final Map<String, Caller> creators = new LinkedHashMap<>();

  WatchedFolder(Path folder, StandardLocation location) {
    this.folder = folder;
    this.location = location;
  }

  /** Charges the files that are new since the last look. */
  void chargeTo(Caller caller) {
    try {
      Workspace.pathsBelow(folder).forEach(path -> creators.putIfAbsent(path, caller));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Says which limit the folders have passed together, if any. */
  static Optional<Halt> excess(List<WatchedFolder> folders, Limits limits) {
    long bytes = 0;
    long files = 0;
    for (WatchedFolder one : folders) {
      for (Map.Entry<String, Caller> file : one.creators.entrySet()) {
        bytes += one.folder.resolve(file.getKey()).toFile().length();
        if (++files > limits.files() || bytes > limits.outputBytes()) {
          String limit =
              files > limits.files()
                  ? Phrases.count(limits.files(), "file")
                  : Phrases.count(limits.outputBytes(), "byte");
          return Optional.of(
              new Halt.Limit(
                  Limits.describeOutput(limit, file.getValue().processor().name(), file.getKey())));
        }
      }
    }
    return Optional.empty();
  }

  /** The files that are there at the end. A file's origins are null if they are unknown. */
  List<RecordedFile> files(Function<Path, @Nullable List<RecordedFile.Origin>> origins)
      throws IOException {
    List<RecordedFile> files = new ArrayList<>();
    for (Map.Entry<String, Caller> entry : creators.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (Files.exists(file)) {
        Source content = Source.at(entry.getKey(), Files.readAllBytes(file));
        JavaFileObject.Kind kind = kindOf(content);
        String typeName = kind == JavaFileObject.Kind.OTHER ? null : typeNameOf(content);
        Caller creator = entry.getValue();
        files.add(
            new RecordedFile(
                kind, location, content, typeName, creator, creator.round(), origins.apply(file)));
      }
    }
    return files;
  }

  private JavaFileObject.Kind kindOf(Source file) {
    if (location == StandardLocation.SOURCE_OUTPUT) {
      return file.isCode() ? JavaFileObject.Kind.SOURCE : JavaFileObject.Kind.OTHER;
    }
    return file.path().endsWith(".class") ? JavaFileObject.Kind.CLASS : JavaFileObject.Kind.OTHER;
  }

  /** Kotlin needs no folder for its package. */
  private static String typeNameOf(Source file) {
    String stem = file.path().substring(0, file.path().lastIndexOf('.'));
    return file.isKotlin()
        ? KotlinDeclarations.of(new String(file.bytes(), UTF_8)).prefix()
            + stem.substring(stem.lastIndexOf('/') + 1)
        : stem.replace('/', '.');
  }
}
