package dev.ringside.expect;

import dev.ringside.internal.base.NearNames;
import dev.ringside.internal.base.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.tools.JavaFileManager.Location;
import org.jspecify.annotations.Nullable;

/**
 * The files that a compilation, a round or a processor generated. A file is named by its path, or
 * by its type's qualified name.
 *
 * @param maker who generated them, for failure messages
 */
record FileSet(Compilation compilation, List<GeneratedFile> files, String maker) {
  FileExpectation source(String type) {
    List<GeneratedFile> sources =
        files.stream().filter(file -> file.kind() == GeneratedFile.Kind.SOURCE).toList();
    return theOne(
        "the source " + type,
        sources.stream().filter(file -> isNamed(file, type)).toList(),
        NearNames.hint(type, sources.stream().flatMap(file -> file.typeName().stream()).toList()));
  }

  FileExpectation file(@Nullable Location location, String path) {
    List<GeneratedFile> atPath = files.stream().filter(file -> file.path().equals(path)).toList();
    String hint = NearNames.hint(path, paths(files));
    if (!atPath.isEmpty()) {
      hint = " It is in " + atPath.get(0).location() + ".";
    } else if (compilation.classFiles().stream().anyMatch(file -> file.path().equals(path))) {
      hint = " The compiler compiled it, so it is among Compilation.classFiles().";
    }
    return theOne(
        path + (location == null ? "" : " in " + location),
        atPath.stream().filter(file -> location == null || file.location() == location).toList(),
        hint);
  }

  void requireExactly(String... names) {
    Lookup.requireSome(names, "file");
    Set<String> missing = new LinkedHashSet<>(List.of(names));
    Set<String> wanted = new HashSet<>(missing);
    List<GeneratedFile> extra = new ArrayList<>();
    for (GeneratedFile file : files) {
      List<String> both = List.of(file.path(), file.typeName().orElse(file.path()));
      both.forEach(missing::remove);
      if (both.stream().noneMatch(wanted::contains)) {
        extra.add(file);
      }
    }
    if (!missing.isEmpty() || !extra.isEmpty()) {
      String hint =
          missing.isEmpty() ? "" : NearNames.hint(missing.iterator().next(), paths(extra));
      throw new Unmet(
          "Expected "
              + maker
              + " to generate exactly "
              + Phrases.list(List.of(names))
              + "."
              + (missing.isEmpty() ? "" : "\nMissing: " + Phrases.list(missing) + "." + hint)
              + (extra.isEmpty() ? "" : "\nUnexpected: " + Phrases.list(extra) + "."),
          compilation);
    }
    requireAllClosed();
  }

  void requireNone() {
    if (!files.isEmpty()) {
      throw new Unmet(
          "Expected "
              + maker
              + " to generate nothing, but it generated "
              + Phrases.list(files)
              + ".",
          compilation);
    }
  }

  /** Errs on the side of failing: the last part of a name or path is enough. */
  void requireAbsent(String name) {
    MessageExpectation.requireText(name);
    for (GeneratedFile file : files) {
      if (("/" + file.path()).endsWith("/" + name)
          || ("." + file.typeName().orElse("")).endsWith("." + name)) {
        throw new Unmet(
            "Expected " + name + " not to be generated, but " + origin(file) + ".", compilation);
      }
    }
  }

  void requireAllClosed() {
    files.forEach(this::requireClosed);
  }

  static String origin(GeneratedFile file) {
    return file.processorId() + " created " + file + " in round " + file.createdInRound();
  }

  private FileExpectation theOne(String wanted, List<GeneratedFile> found, String hint) {
    if (found.size() > 1) {
      throw new Unmet(
          "There is more than one "
              + wanted.replaceFirst("^the ", "")
              + ": "
              + Phrases.list(found.stream().map(file -> file + " in " + file.location()).toList())
              + ". Name one with generatedFile(location, path).",
          compilation);
    }
    if (found.isEmpty()) {
      throw new Unmet(
          "Expected "
              + wanted
              + " to be generated, but it was not."
              + hint
              + " Generated: "
              + Phrases.list(files)
              + ".",
          compilation);
    }
    requireClosed(found.get(0));
    return new FileExpectation(compilation, found.get(0));
  }

  private void requireClosed(GeneratedFile file) {
    if (file.closedInRound().isEmpty()) {
      throw new Unmet(
          "Expected a finished file, but "
              + origin(file)
              + " and never closed it. It is not compiled, and its content may be lost.",
          compilation);
    }
  }

  private static boolean isNamed(GeneratedFile file, String name) {
    return file.typeName().filter(name::equals).isPresent() || file.path().equals(name);
  }

  private static List<String> paths(List<GeneratedFile> files) {
    return files.stream().map(GeneratedFile::path).toList();
  }
}
