package dev.ringside.internal.rebuild;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.StandardLocation;

/** Both output folders of a build, by the files' {@linkplain OutputFile#name names}. */
public record Output(SortedMap<String, OutputFile> files) {
  static final Output EMPTY = new Output(Collections.emptySortedMap());

  public List<Source> in(StandardLocation location) {
    return files.values().stream()
        .filter(file -> file.location() == location)
        .map(OutputFile::content)
        .toList();
  }

  Output without(Predicate<OutputFile> isRemoved) {
    return of(files.values().stream().filter(isRemoved.negate()));
  }

  /** With these resources copied into the class output, over whatever is there. */
  Output withResources(List<Source> resources, int step) {
    return of(
        Stream.concat(
            files.values().stream(),
            resources.stream().map(file -> new OutputFile(CLASS_OUTPUT, file, step, null, true))));
  }

  /** What a compilation that started from this output has made of it. */
  Output after(Compilation compilation, int step) {
    Leftovers old = compilation.recording().untouched();
    Set<String> untouched = new HashSet<>();
    old.sourceOutput().forEach(file -> untouched.add(OutputNames.of(SOURCE_OUTPUT, file.path())));
    old.classOutput().forEach(file -> untouched.add(OutputNames.of(CLASS_OUTPUT, file.path())));
    List<OutputFile> all = new ArrayList<>(files.values());
    all.removeIf(file -> !untouched.contains(file.name()));
    for (GeneratedFile file : compilation.generatedFiles()) {
      all.add(new OutputFile(file.location(), file.content(), step, file, false));
    }
    for (Source file : compilation.classFiles()) {
      all.add(new OutputFile(CLASS_OUTPUT, file, step, null, false));
    }
    return of(all.stream());
  }

  /** Of two files with one name the later counts. */
  private static Output of(Stream<OutputFile> files) {
    SortedMap<String, OutputFile> byName = new TreeMap<>();
    files.forEachOrdered(file -> byName.put(file.name(), file));
    return new Output(Collections.unmodifiableSortedMap(byName));
  }
}
