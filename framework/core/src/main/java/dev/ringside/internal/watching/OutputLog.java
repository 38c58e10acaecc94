package dev.ringside.internal.watching;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.collect.Lists;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.RecordedRefusal;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.watching.Timeline.OpenCall;
import dev.ringside.internal.workspace.NamedFile;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Who asked for, opened and closed which output file, and when. */
public final class OutputLog {
  interface FilerCall<T> {
    T make() throws IOException;
  }

  /** A file in one of the two output folders. */
  record Place(StandardLocation location, String path) {}

  /** A processor's request for an output file, which may be one to read it. */
  static final class OutputRequest {
    final Place place;
    final OpenCall call;
    final JavaFileObject.Kind kind;
    final @Nullable String typeName;
    final List<RecordedFile.Origin> origins;
    boolean opened;

    /** 0 until it is closed. */
    int closedInRound;

    /** What the processor wrote, if the compiler then put a class in its place. */
    @Nullable Source overwritten;

    OutputRequest(
        Place place,
        OpenCall call,
        JavaFileObject.Kind kind,
        @Nullable String typeName,
        List<RecordedFile.Origin> origins) {
      this.place = place;
      this.call = call;
      this.kind = kind;
      this.typeName = typeName;
      this.origins = origins;
    }

    /** Whether this is one of the empty classes with which a stub brings about another round. */
    boolean isFiller() {
      return call.isStub && place.path().startsWith(Stubbed.FILLER_PACKAGE.replace('.', '/') + "/");
    }
  }

  /** Sources and classes once they are created, and resources once they are opened. */
  final Map<Place, OutputRequest> created = new LinkedHashMap<>();

  /** The first request for each file, even if it was never opened through the Filer. */
  final Map<Place, OutputRequest> requested = new HashMap<>();

  final Set<Place> compiled = new HashSet<>();
  final List<RecordedRefusal> refusals = new ArrayList<>();

  private final Workspace workspace;
  private final Timeline timeline;
  private final Limits limits;
  private final Set<OutputStream> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private List<RecordedFile.Origin> nextOrigins = List.of();
  private long bytes;

  /** The last call in which a processor asked where an output file is. */
  private @Nullable OpenCall lastLocator;

  OutputLog(Workspace workspace, Timeline timeline, Limits limits) {
    this.workspace = workspace;
    this.timeline = timeline;
    this.limits = limits;
  }

  synchronized JavaFileObject watch(JavaFileObject file, @Nullable String typeName)
      throws IOException {
    Place place = placeOf(file).orElse(null);
    if (place == null) {
      return NamedFile.ifInMemory(file);
    }
    OpenCall call = timeline.running();
    if (call == null && (typeName == null || file.getKind() != JavaFileObject.Kind.CLASS)) {
      // Compilers write only classes. This is a processor's own thread, or its task listener.
      call = lastCall();
    }
    if (call == null) {
      compiled.add(place);
      OutputRequest earlier = created.get(place);
      if (earlier != null && earlier.overwritten == null && Files.exists(fileAt(place))) {
        earlier.overwritten = read(place);
      }
      return NamedFile.ofCompiledClass(file);
    }

    OutputRequest request =
        new OutputRequest(place, call, kindOf(file, typeName), typeName, nextOrigins);
    requested.putIfAbsent(place, request);
    if (typeName != null) {
      created.putIfAbsent(place, request);
    }
    if (requested.size() > limits.files()) {
      throw exceed(request, Phrases.count(limits.files(), "file"));
    }
    return new WatchedFile(file, this, request);
  }

  /** Makes a Filer call, and gives these origins to the file that it asks the file manager for. */
  synchronized <T> T withOrigins(List<RecordedFile.Origin> origins, FilerCall<T> call)
      throws IOException {
    nextOrigins = origins;
    try {
      return call.make();
    } finally {
      nextOrigins = List.of();
    }
  }

  synchronized void refused(String call, Exception refusal) {
    OpenCall running = timeline.running();
    if (running != null) {
      String reason = workspace.withoutRoot(String.valueOf(refusal.getMessage()));
      refusals.add(new RecordedRefusal(running.caller, call, reason));
    }
  }

  synchronized void opened(OutputRequest request, OutputStream stream) {
    compiled.remove(request.place);
    request.opened = true;
    request.closedInRound = 0;
    created.put(request.place, request);
    open.add(stream);
  }

  synchronized void count(OutputRequest request, int written) {
    bytes += written;
    if (bytes > limits.outputBytes()) {
      throw exceed(request, Phrases.count(limits.outputBytes(), "byte"));
    }
  }

  synchronized void closed(OutputRequest request, OutputStream stream) {
    if (open.remove(stream)) {
      request.closedInRound = timeline.round();
    }
  }

  /** For each processor that created files in a round, a phrase that names it and its last. */
  synchronized List<String> writersIn(int round) {
    Map<String, String> lastFiles = new LinkedHashMap<>();
    for (OutputRequest request : created.values()) {
      if (request.call.round == round && request.typeName != null && !request.isFiller()) {
        String name = request.call.processor.name();
        lastFiles.put(name, name + " was still generating " + request.place.path());
      }
    }
    return List.copyOf(lastFiles.values());
  }

  /** Frees the descriptors of files that processors left open. They stay "never closed". */
  synchronized void releaseOpenFiles() throws IOException {
    for (OutputStream stream : open) {
      stream.close();
    }
    open.clear();
  }

  synchronized void located() {
    OpenCall call = timeline.running();
    if (call != null && !call.isStub) {
      lastLocator = call;
    }
  }

  /** The call to charge with a file that nobody asked the Filer for; null without processors. */
  synchronized @Nullable OpenCall likelyWriter() {
    return lastLocator != null ? lastLocator : lastCall();
  }

  List<String> pathsIn(StandardLocation location) throws IOException {
    return Workspace.pathsBelow(workspace.current(folderOf(location)));
  }

  Source read(Place place) throws IOException {
    return Source.at(place.path(), Files.readAllBytes(fileAt(place)));
  }

  private Path fileAt(Place place) {
    return FileNames.resolve(workspace.current(folderOf(place.location())), place.path());
  }

  private Path folderOf(StandardLocation location) {
    return location == SOURCE_OUTPUT ? workspace.sourceOutput() : workspace.classOutput();
  }

  private @Nullable OpenCall lastCall() {
    return Lists.reverse(timeline.calls).stream()
        .filter(call -> !call.isStub)
        .findFirst()
        .orElse(null);
  }

  private Error exceed(OutputRequest request, String limit) {
    return timeline.exceed(
        Limits.describeOutput(limit, request.call.processor.name(), request.place.path()));
  }

  private Optional<Place> placeOf(JavaFileObject file) {
    String name = file.getName();
    return Workspace.relative(folderOf(CLASS_OUTPUT), name)
        .map(path -> new Place(CLASS_OUTPUT, path))
        .or(() ->
            Workspace.relative(folderOf(SOURCE_OUTPUT), name)
                .map(path -> new Place(SOURCE_OUTPUT, path)));
  }

  private static JavaFileObject.Kind kindOf(JavaFileObject file, @Nullable String typeName) {
    if (typeName == null) {
      return JavaFileObject.Kind.OTHER;
    }
    return file.getKind() == JavaFileObject.Kind.SOURCE
        ? JavaFileObject.Kind.SOURCE
        : JavaFileObject.Kind.CLASS;
  }
}
