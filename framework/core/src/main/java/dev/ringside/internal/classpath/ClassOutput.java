package dev.ringside.internal.classpath;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Fixture;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.StandardLocation;

/** What a build would put into the jar, or into one jar for each module. */
public final class ClassOutput {
  private ClassOutput() {}

  public static Collection<List<Source>> of(Fixture fixture, Recording recording) {
    Map<String, Source> files = new LinkedHashMap<>();
    fixture.resources().forEach(file -> files.put(file.path(), file));
    files.keySet().removeAll(recording.deletedResources());
    recording.untouched().classOutput().forEach(file -> files.put(file.path(), file));
    for (RecordedFile file : recording.files()) {
      if (file.location() == StandardLocation.CLASS_OUTPUT) {
        files.put(file.content().path(), file.content());
      }
    }
    // A compiled class replaces a generated file of the same path.
    recording.classFiles().forEach(file -> files.put(file.path(), file));
    List<String> modules = fixture.moduleFolders();
    if (modules.isEmpty()) {
      return List.of(new ArrayList<>(files.values()));
    }
    return files.values().stream()
        .collect(
            groupingBy(
                file -> moduleFolder(file, modules),
                LinkedHashMap::new,
                mapping(
                    file ->
                        Source.at(
                            file.path().substring(moduleFolder(file, modules).length()),
                            file.bytes()),
                    toList())))
        .values();
  }

  private static String moduleFolder(Source file, List<String> modules) {
    int slash = file.path().indexOf('/');
    return slash > 0 && modules.contains(file.path().substring(0, slash))
        ? file.path().substring(0, slash + 1)
        : "";
  }
}
