package dev.ringside.junit;

import static java.util.stream.Collectors.toSet;

import dev.ringside.build.Build;
import dev.ringside.internal.text.NearNames;
import dev.ringside.source.Source;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One numbered folder in a case's {@code steps/}.
 *
 * @param name the folder, as a resource
 * @param written the files in its {@code input/}
 * @param deleted the lines of its {@code deleted.txt}
 */
record CaseStep(String name, List<Source> written, List<String> deleted) {
  private static final String DELETED = "deleted.txt";
  private static final Pattern NUMBERED = Pattern.compile("(\\d+)(\\D.*)?");

  /** In the order of their numbers. */
  static List<CaseStep> allIn(Path steps, String resource) {
    if (!Files.isDirectory(steps)) {
      return List.of();
    }
    SortedMap<BigInteger, CaseStep> byNumber = new TreeMap<>();
    for (Path folder : CasesFolder.entriesOf(steps)) {
      String name = resource + "/" + CasesFolder.nameOf(folder);
      Matcher numbered = NUMBERED.matcher(CasesFolder.nameOf(folder));
      if (!numbered.matches() || !Files.isDirectory(folder)) {
        throw new IllegalArgumentException(
            name
                + " is no step. Each step is a folder whose name starts with its number, such as 1-rename.");
      }
      CaseStep twin = byNumber.put(new BigInteger(numbered.group(1)), read(folder, name));
      if (twin != null) {
        throw new IllegalArgumentException(
            "The steps " + twin.name() + " and " + name + " have one number. Renumber one.");
      }
    }
    return List.copyOf(byNumber.values());
  }

  Build after(Build last) {
    Set<String> present = last.sources().stream().map(Source::path).collect(toSet());
    try {
      return last.deleting(
              deleted.stream()
                  .map(path -> spelling(path, present))
                  .distinct()
                  .toArray(String[]::new))
          .editing(
              written.stream().filter(file -> present.contains(file.path())).toArray(Source[]::new))
          .adding(
              written.stream()
                  .filter(file -> !present.contains(file.path()))
                  .toArray(Source[]::new))
          .rebuild();
    } catch (IllegalArgumentException misfit) {
      throw new IllegalArgumentException("In " + name + ": " + misfit.getMessage(), misfit);
    }
  }

  private static CaseStep read(Path folder, String name) {
    for (Path entry : CasesFolder.entriesOf(folder)) {
      String found = CasesFolder.nameOf(entry);
      if (!found.equals(Files.isDirectory(entry) ? TestCase.INPUT : DELETED)) {
        throw new IllegalArgumentException(
            "The step "
                + name
                + " holds "
                + found
                + "."
                + NearNames.hint(found, List.of(TestCase.INPUT, DELETED))
                + " A step has its changed and new files in input/, and lists deleted ones in deleted.txt.");
      }
    }
    Path input = folder.resolve(TestCase.INPUT);
    Path list = folder.resolve(DELETED);
    if (Files.exists(input.resolve(DELETED))) {
      throw new IllegalArgumentException(
          "The step "
              + name
              + " has deleted.txt in input/, where it deletes nothing. Move it up one folder, or into input/@resources/ if it is a resource.");
    }
    try {
      return new CaseStep(
          name,
          Files.isDirectory(input) ? Source.fromFolder(input) : List.of(),
          Files.exists(list) ? pathsIn(Source.fromPath(list).text()) : List.of());
    } catch (IllegalArgumentException | IllegalStateException unreadable) {
      throw new IllegalArgumentException("In " + name + ": " + unreadable.getMessage(), unreadable);
    }
  }

  /** Some file systems take accents apart, and editors do not. */
  private static String spelling(String path, Set<String> present) {
    return present.contains(path)
        ? path
        : present.stream()
            .filter(one -> composed(one).equals(composed(path)))
            .findFirst()
            .orElse(path);
  }

  private static String composed(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC);
  }

  private static List<String> pathsIn(String text) {
    return text.lines()
        .map(line -> line.strip().replace('\\', '/'))
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .toList();
  }
}
