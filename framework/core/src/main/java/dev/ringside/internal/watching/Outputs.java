package dev.ringside.internal.watching;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.watching.OutputLog.OutputRequest;
import dev.ringside.internal.watching.OutputLog.Place;
import dev.ringside.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** What lies in the output folders at the end, sorted into generated and compiled files. */
public final class Outputs {
  private final List<RecordedFile> generated = new ArrayList<>();
  private final List<Source> classFiles = new ArrayList<>();
  private final List<Source> untouchedSources = new ArrayList<>();
  private final List<Source> untouchedClasses = new ArrayList<>();

  private final OutputLog log;
  private final Predicate<ProcessorName> isWrapped;

  Outputs(OutputLog log, List<Source> resources, Leftovers old, Predicate<ProcessorName> isWrapped)
      throws IOException {
    this.log = log;
    this.isWrapped = isWrapped;
    log.releaseOpenFiles();
    Set<Place> present = new LinkedHashSet<>();
    for (StandardLocation location : List.of(SOURCE_OUTPUT, CLASS_OUTPUT)) {
      log.pathsIn(location).forEach(path -> present.add(new Place(location, path)));
    }
    for (OutputRequest request : log.created.values()) {
      if (request.isFiller()) {
        present.remove(request.place);
        present.remove(new Place(CLASS_OUTPUT, request.place.path().replace(".java", ".class")));
      } else if (request.overwritten != null) {
        add(request, request.overwritten, request.closedInRound);
      } else if (!log.compiled.contains(request.place) && present.remove(request.place)) {
        add(request, log.read(request.place), request.closedInRound);
      } else if (!request.opened) {
        add(request, Source.at(request.place.path(), ""), 0);
      }
    }
    Set<Source> untouched = new HashSet<>(resources);
    Set<Source> oldSources = new HashSet<>(old.sourceOutput());
    Set<Source> oldClasses = new HashSet<>(old.classOutput());
    for (Place place : present) {
      Source content = log.read(place);
      if (log.compiled.contains(place)) {
        classFiles.add(content);
      } else if (place.location() == SOURCE_OUTPUT && oldSources.contains(content)) {
        untouchedSources.add(content);
      } else if (place.location() == CLASS_OUTPUT && oldClasses.contains(content)) {
        untouchedClasses.add(content);
      } else if (place.location() == SOURCE_OUTPUT || !untouched.contains(content)) {
        addWrittenPastTheFiler(place, content);
      }
    }
  }

  public List<RecordedFile> generated() {
    return generated;
  }

  public List<Source> classFiles() {
    return classFiles;
  }

  public Leftovers untouched() {
    return new Leftovers(untouchedSources, untouchedClasses);
  }

  /** A processor can turn a file's URI into a path and write there. That is output too. */
  private void addWrittenPastTheFiler(Place place, Source content) {
    OutputRequest request = log.requested.get(place);
    Timeline.OpenCall writer = log.likelyWriter();
    if (request == null && writer != null) {
      request = new OutputRequest(place, writer, JavaFileObject.Kind.OTHER, null, List.of());
    }
    if (request != null) {
      add(request, content, request.call.round);
    } else if (place.location() == CLASS_OUTPUT) {
      classFiles.add(content); // With no processor it is the work of one of the compiler's plugins.
    }
  }

  private void add(OutputRequest request, Source content, int closedInRound) {
    generated.add(
        new RecordedFile(
            request.kind,
            request.place.location(),
            content,
            request.typeName,
            request.call.caller,
            closedInRound,
            isWrapped.test(request.call.processor) ? request.origins : null));
  }
}
