package dev.ringside.internal.request;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What happens to a project's files between two builds.
 *
 * @param written the files that are edited or added
 */
public record Edit(List<Source> written, List<String> deleted) {
  public static final Edit NONE = new Edit(List.of(), List.of());

  public Edit {
    written = List.copyOf(written);
    deleted = List.copyOf(deleted);
  }

  /** With more changes, none of which may be to a file that this edit changes already. */
  public Edit and(List<Source> moreWritten, List<String> moreDeleted) {
    Edit both =
        new Edit(
            Stream.concat(written.stream(), moreWritten.stream()).toList(),
            Stream.concat(deleted.stream(), moreDeleted.stream()).toList());
    Set<String> paths = new HashSet<>();
    for (String path :
        Iterables.concat(Lists.transform(both.written, Source::path), both.deleted)) {
      if (!paths.add(path)) {
        throw new IllegalArgumentException(
            "One step changes " + path + " twice. Make that two steps.");
      }
    }
    return both;
  }

  /** An edited file keeps its place in the order, and added ones come last. */
  public List<Source> appliedTo(List<Source> files) {
    Map<String, Source> byPath = new LinkedHashMap<>();
    files.forEach(file -> byPath.put(file.path(), file));
    deleted.forEach(byPath::remove);
    written.forEach(file -> byPath.put(file.path(), file));
    return List.copyOf(byPath.values());
  }

  /** For example "edit A.java, delete B.java", given the files before it. */
  public String describe(List<Source> before) {
    Set<String> present = before.stream().map(Source::path).collect(toSet());
    List<String> parts = new ArrayList<>();
    written.forEach(
        file -> parts.add((present.contains(file.path()) ? "edit " : "add ") + file.path()));
    deleted.forEach(path -> parts.add("delete " + path));
    return parts.isEmpty() ? "no change" : Phrases.list(parts);
  }
}
