package dev.ringside.internal.watching;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.internal.watching.OutputLog.Place;
import dev.ringside.internal.watching.OutputLog.Request;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.io.IOException;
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

  Outputs(OutputLog log, List<Source> resources, boolean withOrigins) throws IOException {
    this.log = log;
    this.withOrigins = withOrigins;
    log.releaseOpenFiles();
    Set<Place> present = new LinkedHashSet<>();
    for (StandardLocation location : List.of(SOURCE_OUTPUT, CLASS_OUTPUT)) {
      log.pathsIn(location).forEach(path -> present.add(new Place(location, path)));
    }
    for (Request request : log.created.values()) {
      if (request.isFiller()) {
        present.remove(request.place);
        present.remove(new Place(CLASS_OUTPUT, request.place.path().replace(".java", ".class")));
      } else if (request.overwritten != null) {
        add(request, request.overwritten, closedInRound(request));
      } else if (!log.compiled.contains(request.place) && present.remove(request.place)) {
        add(request, log.read(request.place), closedInRound(request));
      } else if (!request.opened) {
        add(request, Source.at(request.place.path(), ""), OptionalInt.empty());
      }
    }
    Set<Source> untouched = new HashSet<>(resources);
    for (Place place : present) {
      Source content = log.read(place);
      if (log.compiled.contains(place)) {
        classFiles.add(content);
      } else if (place.location() == SOURCE_OUTPUT || !untouched.contains(content)) {
        addWrittenPastTheFiler(place, content);
      }
    }
  }

  /** A processor can turn a file's URI into a path and write there. That is output too. */
  private void addWrittenPastTheFiler(Place place, Source content) {
    Request request = log.requested.get(place);
    Timeline.OpenCall writer = log.likelyWriter();
    if (request == null && writer != null) {
      request = new Request(place, writer, GeneratedFile.Kind.RESOURCE, null, List.of());
    }
    if (request != null) {
      add(request, content, OptionalInt.of(request.call.round));
    } else if (place.location() == CLASS_OUTPUT) {
      classFiles.add(content); // With no processor it is the work of one of the compiler's plugins.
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
}
