package dev.ringside.kotlin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * An output folder that processors write to directly. Each file belongs to the call that made it.
 * If another processor then changes or deletes it, each is charged with what it wrote.
 */
final class WatchedFolder {
  /** A file is given this time when it is seen, so that even a write at once shows. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

  /** A file as it was after a call. Its content is kept, since the next call may destroy it. */
  private record Version(Caller creator, Stamp stamp, Source content) {}

  final Path folder;
  private final StandardLocation location;
  private final Limits limits;
  private final Function<Path, @Nullable List<RecordedFile.Origin>> origins;
  private final Predicate<Path> isUnfinished;
  private final Map<String, Version> latest = new LinkedHashMap<>();
  private final List<Version> overwritten = new ArrayList<>();

  /** A file's origins are null if they are unknown. */
  WatchedFolder(
      Path folder,
      StandardLocation location,
      Limits limits,
      Function<Path, @Nullable List<RecordedFile.Origin>> origins,
      Predicate<Path> isUnfinished) {
    this.folder = folder;
    this.location = location;
    this.limits = limits;
    this.origins = origins;
    this.isUnfinished = isUnfinished;
  }

  /** Charges the files that were written since the last look. */
  void chargeTo(Caller caller) {
    try {
      Set<String> deleted = new LinkedHashSet<>(latest.keySet());
      long bytes = 0;
      for (String path : Workspace.pathsBelow(folder)) {
        deleted.remove(path);
        Path file = folder.resolve(path);
        Stamp stamp = Stamp.of(file);
        Version before = latest.get(path);
        bytes += stamp.size();
        if (before == null || !before.stamp().equals(stamp)) {
          Caller creator = before == null ? caller : replace(before, caller);
          // What lies past the limit might not fit into memory.
          byte[] content = bytes > limits.outputBytes() ? new byte[0] : Files.readAllBytes(file);
          Stamp seen = Stamp.of(Files.setLastModifiedTime(file, LONG_AGO));
          latest.put(path, new Version(creator, seen, Source.at(path, content)));
        }
      }
      deleted.forEach(path -> replace(Objects.requireNonNull(latest.remove(path)), caller));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps a version that another processor has done away with, and returns who has the next. */
  @CanIgnoreReturnValue
  private Caller replace(Version before, Caller caller) {
    if (before.creator().processor().equals(caller.processor())) {
      return before.creator();
    }
    overwritten.add(before);
    return caller;
  }

  /** Says which limit the folder has passed, if any. */
  Optional<Halt> excess() {
    long bytes = 0;
    long files = 0;
    for (Version file : latest.values()) {
      bytes += file.stamp().size();
      if (++files > limits.files() || bytes > limits.outputBytes()) {
        String limit =
            files > limits.files()
                ? Phrases.count(limits.files(), "file")
                : Phrases.count(limits.outputBytes(), "byte");
        return Optional.of(
            new Halt.Limit(
                Limits.describeOutput(
                    limit, file.creator().processor().name(), file.content().path())));
      }
    }
    return Optional.empty();
  }

  /** The files that are there at the end. */
  List<RecordedFile> files() throws IOException {
    List<RecordedFile> files = new ArrayList<>();
    for (Map.Entry<String, Version> entry : latest.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (Files.exists(file)) {
        files.add(
            recorded(
                entry.getValue().creator(), Source.at(entry.getKey(), Files.readAllBytes(file))));
      }
    }
    return files;
  }

  /** The files that another processor changed or deleted, as they were before. */
  List<RecordedFile> overwritten() {
    return overwritten.stream().map(file -> recorded(file.creator(), file.content())).toList();
  }

  private RecordedFile recorded(Caller creator, Source content) {
    Path file = folder.resolve(content.path());
    JavaFileObject.Kind kind = kindOf(content);
    String typeName = kind == JavaFileObject.Kind.OTHER ? null : typeNameOf(content);
    int closedInRound = isUnfinished.test(file) ? 0 : creator.round();
    return new RecordedFile(
        kind, location, content, typeName, creator, closedInRound, origins.apply(file));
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
