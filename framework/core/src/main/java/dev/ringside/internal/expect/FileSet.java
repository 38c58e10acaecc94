package dev.ringside.internal.expect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Call;
import dev.ringside.result.GeneratedFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileManager.Location;

/**
 * The files that a compilation, a round or a processor generated. A file is named as {@link
 * OutputNames} says, or by its type's qualified name.
 *
 * @param creator who generated them, for failure messages
 */
record FileSet(Premises premises, List<GeneratedFile> files, String creator) {
  /** Wildcards, stray blanks, absolute paths, and a type's name with a file's ending. */
  private static final Pattern IMPOSSIBLE_NAME =
      Pattern.compile(
          "[*?<>\\\\]|^[\\s/]|[\\s/]$|//|(^|/)\\.\\.?(/|$)|(^|/)[^/.]+\\.[^/]+\\.(java|kt|class)$");

  /** Of a file that several of the calls wrote, the last version counts. */
  static FileSet ofCalls(Premises premises, List<? extends Call> calls, String creator) {
    Map<String, GeneratedFile> files = new LinkedHashMap<>();
    calls.forEach(call -> call.files().forEach(file -> files.put(OutputNames.of(file), file)));
    return new FileSet(premises, List.copyOf(files.values()), creator);
  }

  FileExpectation source(String type) {
    List<GeneratedFile> sources = files.stream().filter(this::isASource).toList();
    String hint =
        misplaced(type.replace('.', '/') + ".java")
            .orElseGet(() ->
                NearNames.hint(
                    type, sources.stream().flatMap(f -> f.typeName().stream()).toList()));
    List<GeneratedFile> named =
        sources.stream().filter(file -> namesOf(file).contains(type)).toList();
    FileExpectation found =
        theOne(
            "the source " + type,
            named.isEmpty()
                ? sources.stream().filter(file -> typesIn(file).containsKey(type)).toList()
                : named,
            hint);
    requireDeclaration(found.file(), type);
    return named.isEmpty() ? found.about(type) : found;
  }

  FileExpectation file(String name) {
    return theOne(name, named(name), hintFor(name));
  }

  FileExpectation file(Location location, String path) {
    String name = OutputNames.of(location, path);
    return theOne(
        path + " in " + location,
        // Kotlin in the source output is a source or a resource, by the way it was written.
        files.stream()
            .filter(file ->
                file.content().isKotlin()
                    ? file.path().equals(path)
                    : OutputNames.of(file).equals(name))
            .filter(file -> file.location() == location)
            .toList(),
        hintFor(name));
  }

  void requireExactly(String... names) {
    Lookup.requireSome(names, "file");
    String expectation = creator + " to generate exactly " + Phrases.list(List.of(names));
    premises.requireNoUndeclaredFailure(expectation);
    Set<String> missing = new LinkedHashSet<>(List.of(names));
    List<String> extra = new ArrayList<>();
    for (GeneratedFile file : files) {
      // Each name matches only one file, since two modules can each have a type of that name.
      List<String> used =
          Stream.concat(namesOf(file).stream(), typesIn(file).keySet().stream())
              .filter(missing::remove)
              .toList();
      used.forEach(name -> requireDeclaration(file, name));
      if (used.isEmpty()) {
        extra.add(OutputNames.of(file));
      }
    }
    if (!missing.isEmpty() || !extra.isEmpty()) {
      String hint =
          missing.stream()
              .findFirst()
              .map(name -> misplaced(name).orElseGet(() -> NearNames.hint(name, extra)))
              .orElse("");
      throw unmet(
          "Expected "
              + expectation
              + "."
              + (missing.isEmpty() ? "" : "\nMissing: " + Phrases.list(missing) + "." + hint)
              + (extra.isEmpty() ? "" : "\nUnexpected: " + Phrases.list(extra) + "."));
    }
    requireAllClosed();
  }

  void requireNone() {
    String expectation = creator + " to generate nothing";
    if (!files.isEmpty()) {
      throw unmet("Expected " + expectation + ", but it generated " + Phrases.list(files) + ".");
    }
    premises.requireProcessing(expectation);
  }

  /**
   * Also fails if the name is only the end of a path or one of its folders. Otherwise a name that
   * is given without its package would always pass.
   */
  void requireAbsent(String name) {
    MessageExpectation.requireText(name);
    String expectation = name + " not to be generated";
    String wanted = slashSeparated(OutputNames.withoutPlace(name));
    for (GeneratedFile file : files) {
      String path = slashSeparated(file.path());
      if (path.endsWith(wanted) || ("/" + file.path()).contains("/" + name + "/")) {
        throw unmet("Expected " + expectation + ", but " + OutputNames.origin(file) + ".");
      }
      Optional<String> declared = typeEndingIn(name, file);
      if (declared.isPresent()) {
        throw unmet(
            "Expected "
                + expectation
                + ", but "
                + OutputNames.origin(file)
                + ", which declares "
                + declared.get()
                + ".");
      }
    }
    if (IMPOSSIBLE_NAME.matcher(name).find()) {
      throw unmet(
          "No file could have the name \""
              + name
              + "\", so that it was not generated says nothing. Give a path such as"
              + " demo/Point.java, or a type's name such as demo.Point.");
    }
    premises.requireProcessing(expectation);
  }

  void requireAllClosed() {
    files.forEach(this::requireClosed);
  }

  private List<GeneratedFile> named(String name) {
    return files.stream().filter(file -> pathsOf(file).anyMatch(name::equals)).toList();
  }

  private String hintFor(String name) {
    if (premises.compilation().classFiles().stream().anyMatch(file -> file.path().equals(name))) {
      return " The compiler compiled it, so it is among Compilation.classFiles().";
    }
    return misplaced(name)
        .orElseGet(() -> NearNames.hint(name, files.stream().map(OutputNames::of).toList()));
  }

  private Optional<String> misplaced(String name) {
    return files.stream()
        .filter(file -> file.path().equals(OutputNames.withoutPlace(name)))
        .filter(file -> !OutputNames.of(file).equals(name))
        .findFirst()
        .map(file ->
            "\n"
                + OutputNames.misplaced(name, file)
                + " If that is right, name it "
                + OutputNames.of(file)
                + ".");
  }

  private FileExpectation theOne(String wanted, List<GeneratedFile> found, String hint) {
    premises.requireNoUndeclaredFailure(wanted + " to be generated");
    if (found.size() > 1) {
      throw unmet(
          "There is more than one "
              + wanted.replaceFirst("^the ", "")
              + ": "
              + Phrases.list(found)
              + ". Name one by its path.");
    }
    if (found.isEmpty()) {
      throw unmet(
          "Expected "
              + wanted
              + " to be generated, but it was not."
              + hint
              + " Generated: "
              + Phrases.list(
                  files.stream()
                      .map(file ->
                          OutputNames.of(file)
                              + (file.closedInRound().isEmpty() ? " (never closed)" : ""))
                      .toList())
              + ".");
    }
    requireClosed(found.get(0));
    return new FileExpectation(premises.compilation(), found.get(0));
  }

  private void requireClosed(GeneratedFile file) {
    if (file.closedInRound().isEmpty()) {
      throw unmet(
          "Expected a finished file, but "
              + OutputNames.origin(file)
              + (premises.compilation().compiler().equals(Engines.KSP)
                  ? " and never closed it in that round. KSP keeps only what was flushed by then, so it may be cut short."
                  : " and never closed it. It is not compiled, and its content may be lost."));
    }
  }

  /** javac accepts a generated source that declares another type or package than its name says. */
  private void requireDeclaration(GeneratedFile file, String name) {
    if (file.kind() != GeneratedFile.Kind.SOURCE
        || file.closedInRound().isEmpty()
        || name.equals(file.path())
        || name.endsWith("-info")) {
      return;
    }
    Set<String> types = typesIn(file).keySet();
    // A Kotlin file's name binds it to nothing.
    String createdFor = file.content().isKotlin() ? name : file.typeName().orElse(name);
    if (!types.contains(createdFor)) {
      throw unmet(
          "Expected the type "
              + name
              + ", but the source created under "
              + (name.equals(createdFor) ? "that name" : "the name " + createdFor)
              + " declares "
              + (types.isEmpty() ? "no type" : Phrases.list(types))
              + ". If that is meant, name the file by its path, "
              + file.path()
              + ".");
    }
  }

  /** A type in the file whose qualified or binary name is this one, or ends in it. */
  private Optional<String> typeEndingIn(String name, GeneratedFile file) {
    if (file.kind() == GeneratedFile.Kind.CLASS) {
      return file.typeName().filter(binary -> binary.replace('$', '.').equals(name));
    }
    return typesIn(file).entrySet().stream()
        .flatMap(type -> Stream.of(type.getKey(), type.getValue()))
        .filter(type -> ("." + type).endsWith("." + name))
        .findFirst();
  }

  private boolean isASource(GeneratedFile file) {
    return file.kind() == GeneratedFile.Kind.SOURCE
        || premises.compilation().recording().compilesResource(file.location(), file.content());
  }

  /** The binary names of the types that a source declares, by their qualified names. */
  private Map<String, String> typesIn(GeneratedFile file) {
    return isASource(file)
        ? Declarations.binaryNamesIn(file.path(), new String(file.bytes(), UTF_8))
        : Map.of();
  }

  private Unmet unmet(String message) {
    return new Unmet(message, premises.compilation());
  }

  private Stream<String> pathsOf(GeneratedFile file) {
    return OutputNames.needsNoPrefix(file, premises.compilation())
        ? Stream.of(OutputNames.of(file), file.path())
        : Stream.of(OutputNames.of(file));
  }

  private List<String> namesOf(GeneratedFile file) {
    return Stream.concat(pathsOf(file), file.typeName().stream()).toList();
  }

  /** One spelling for a path and a type's name, with a slash before and after each part. */
  private static String slashSeparated(String name) {
    return "/" + name.replaceFirst("\\.(java|kt|class)$", "").replace('.', '/') + "/";
  }
}
