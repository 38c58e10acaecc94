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
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * An output folder that processors write to directly. Each file belongs to the call that made it,
 * until another processor writes to it.
 */
final class WatchedFolder {
  /** A file is given this time when it is seen, so that even a write at once shows. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

  final Path folder;
  private final StandardLocation location;
  private final Map<String, Caller> creators = new LinkedHashMap<>();
  private final Map<String, Stamp> seen = new HashMap<>();

  WatchedFolder(Path folder, StandardLocation location) {
    this.folder = folder;
    this.location = location;
  }

  /** Charges the files that were written since the last look. */
  void chargeTo(Caller caller) {
    try {
      for (String path : Workspace.pathsBelow(folder)) {
        Path file = folder.resolve(path);
        if (!Stamp.of(file).equals(seen.get(path))) {
          creators.merge(
              path,
              caller,
              (first, now) -> first.processor().equals(now.processor()) ? first : now);
          seen.put(path, Stamp.of(Files.setLastModifiedTime(file, LONG_AGO)));
        }
      }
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
  List<RecordedFile> files(
      Function<Path, @Nullable List<RecordedFile.Origin>> origins, Predicate<Path> isUnfinished)
      throws IOException {
    List<RecordedFile> files = new ArrayList<>();
    for (Map.Entry<String, Caller> entry : creators.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (Files.exists(file)) {
        Source content = Source.at(entry.getKey(), Files.readAllBytes(file));
        JavaFileObject.Kind kind = kindOf(content);
        String typeName = kind == JavaFileObject.Kind.OTHER ? null : typeNameOf(content);
        Caller creator = entry.getValue();
        int closedInRound = isUnfinished.test(file) ? 0 : creator.round();
        files.add(
            new RecordedFile(
                kind, location, content, typeName, creator, closedInRound, origins.apply(file)));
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
