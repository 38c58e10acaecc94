package dev.ringside.junit;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.text.NearNames;
import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.commons.function.Try;

/**
 * One subfolder of a folder of cases. It is read when its test runs, and so fails on its own.
 *
 * @param listed the subfolder, as the listing of its parent gave it
 */
record TestCase(CasesFolder parent, Path listed) {
  static final String INPUT = "input";
  private static final String EXPECTED = "expected";
  private static final String OPTIONS = "options.txt";
  private static final String STEPS = "steps";
  private static final String LIBRARY = "library";
  private static final String SETTINGS = "settings.txt";

  String name() {
    return CasesFolder.nameOf(listed);
  }

  /** Its golden folder; empty for a case that has steps and does without one. */
  String expected() {
    boolean hasOne =
        steps().isEmpty() || read(folder -> Files.isDirectory(folder.resolve(EXPECTED)));
    return hasOne ? resource() + "/" + EXPECTED : "";
  }

  List<CaseStep> steps() {
    return read(folder -> CaseStep.allIn(folder.resolve(STEPS), resource() + "/" + STEPS));
  }

  /**
   * The full path of the step that a failure is in, or of the only input, or of one that the text
   * points into, else of their folder.
   */
  String pathOfInputNamedIn(String text) {
    Matcher step =
        Pattern.compile("In " + Pattern.quote(resource()) + "/(" + STEPS + "/[^/\\n]+?): ")
            .matcher(text);
    if (step.find()) {
      return pathOf(step.group(1));
    }
    List<Source> inputs = Try.call(this::inputs).toOptional().orElse(List.of());
    return inputs.stream()
        .map(Source::path)
        .filter(path -> inputs.size() == 1 || text.contains(" " + path + ":"))
        .min(Comparator.comparingInt(path -> text.indexOf(" " + path + ":")))
        .map(path -> pathOf(INPUT + "/" + path))
        .orElse(pathOf(INPUT));
  }

  List<Source> inputs() {
    return read(this::inputsIn);
  }

  List<String> options() {
    return read(folder ->
        Files.exists(folder.resolve(OPTIONS))
            ? OptionsFile.read(pathOf(OPTIONS), Source.fromPath(folder.resolve(OPTIONS)).text())
            : List.of());
  }

  List<Source> library() {
    return read(folder ->
        Files.isDirectory(folder.resolve(LIBRARY))
            ? Source.fromFolder(folder.resolve(LIBRARY))
            : List.of());
  }

  CaseSettings settings() {
    return read(folder ->
        Files.isRegularFile(folder.resolve(SETTINGS))
            ? CaseSettings.read(pathOf(SETTINGS), Source.fromPath(folder.resolve(SETTINGS)).text())
            : CaseSettings.NONE);
  }

  private List<Source> inputsIn(Path folder) {
    List<String> strays =
        CasesFolder.entriesOf(folder).stream()
            .filter(TestCase::isStray)
            .map(CasesFolder::nameOf)
            .toList();
    if (!strays.isEmpty()) {
      throw misshapen(
          "holds "
              + String.join(", ", strays)
              + "."
              + NearNames.hint(
                  strays.get(0), List.of(INPUT, EXPECTED, OPTIONS, STEPS, LIBRARY, SETTINGS)));
    }
    Path input = folder.resolve(INPUT);
    List<Source> inputs = Files.isDirectory(input) ? Source.fromFolder(input) : List.of();
    if (inputs.stream().noneMatch(Source::isCode)) {
      throw misshapen("has no Java source in input/.");
    }
    return inputs;
  }

  /** Version control leaves empty folders behind, and they say nothing. */
  private static boolean isStray(Path entry) {
    String name = CasesFolder.nameOf(entry);
    return Files.isDirectory(entry)
        ? !List.of(INPUT, EXPECTED, STEPS, LIBRARY).contains(name)
            && !Source.fromFolder(entry).isEmpty()
        : !name.equals(OPTIONS) && !name.equals(SETTINGS);
  }

  private IllegalArgumentException misshapen(String problem) {
    return new IllegalArgumentException(
        "The case "
            + resource()
            + " "
            + problem
            + " A case holds input/, expected/ and, if it likes, options.txt, settings.txt, library/, steps/ and a README.");
  }

  private <T> T read(Function<Path, T> reader) {
    FileNames.checked(listed);
    return parent.read(cases -> reader.apply(cases.resolve(name())));
  }

  private String resource() {
    return parent.resource() + "/" + name();
  }

  /** As text, since the locale may not be able to spell it as a path. */
  private String pathOf(String file) {
    return parent.location() + ("/" + name() + "/" + file).replace('/', File.separatorChar);
  }
}
