package dev.ringside.internal.recording;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.internal.files.Workspace;
import dev.ringside.internal.recording.OutputLog.Place;
import dev.ringside.internal.recording.OutputLog.Request;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.tools.StandardLocation;

/** What lies in the output folders at the end, sorted into generated and compiled files. */
final class Outputs {
  final List<During<GeneratedFile>> generated = new ArrayList<>();
  final List<Source> classFiles = new ArrayList<>();

  private final OutputLog log;
  private final boolean withOrigins;

  Outputs(OutputLog log, List<Source> inputs, boolean withOrigins) throws IOException {
    this.log = log;
    this.withOrigins = withOrigins;
    log.releaseOpenFiles();
    Set<Place> present = new LinkedHashSet<>();
    for (StandardLocation location : List.of(SOURCE_OUTPUT, CLASS_OUTPUT)) {
      for (String path : Workspace.pathsBelow(log.folderOf(location))) {
        present.add(new Place(location, path));
      }
    }
    for (Request request : log.created.values()) {
      if (present.remove(request.place)) {
        add(request, read(request.place), closedInRound(request));
      } else if (!request.opened) {
        add(request, Source.at(request.place.path(), ""), OptionalInt.empty());
      }
    }
    Set<Source> untouched = new HashSet<>(inputs);
    for (Place place : present) {
      Source content = read(place);
      if (log.compiled.contains(place)) {
        classFiles.add(content);
      } else if (place.location() == SOURCE_OUTPUT || !untouched.contains(content)) {
        addWrittenPastTheFiler(place, content);
      }
    }
  }

  /** A processor can turn a Filer's URI into a path and write there. That is output too. */
  private void addWrittenPastTheFiler(Place place, Source content) {
    Request request = log.requested.get(place);
    if (request == null && log.lastRequester != null) {
      request = new Request(place, log.lastRequester, GeneratedFile.Kind.RESOURCE, null, List.of());
    }
    if (request != null) {
      add(request, content, OptionalInt.of(request.call.round));
    }
  }

  private static OptionalInt closedInRound(Request request) {
    return request.closedInRound == 0 ? OptionalInt.empty() : OptionalInt.of(request.closedInRound);
  }

  private void add(Request request, Source content, OptionalInt closedInRound) {
    GeneratedFile file =
        new GeneratedFile(
            request.kind,
            request.place.location(),
            content,
            Optional.ofNullable(request.typeName),
            request.call.processor,
            request.call.round,
            closedInRound,
            withOrigins ? request.origins : null);
    generated.add(new During<>(request.call, file));
  }

  private Source read(Place place) throws IOException {
    return Source.at(
        place.path(), Files.readAllBytes(log.folderOf(place.location()).resolve(place.path())));
  }
}
