package dev.ringside.internal.golden;

import static com.google.common.io.Files.getFileExtension;
import static com.google.common.io.Files.getNameWithoutExtension;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.Source;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that an update would remove, but that do not look like old output. */
final class StrayFiles {
  private static final Pattern NOTE =
      Pattern.compile("(?i)(READ[-_]?ME|NOTES?|TODO|LICEN[CS]E|NOTICE|CHANGELOG)([-_.][-\\w.]*)?");
  private static final Pattern TEST_SETTINGS =
      Pattern.compile("junit-platform\\.properties|options\\.txt|log(back|4j2?)-test\\.\\w+");

  private static final Pattern ANNOTATION = Pattern.compile("@(?:[\\w$]+\\.)*([\\w$]+)");

  /** Folders that suggest another test's case or golden folder, nested inside this one. */
  private static final Pattern NESTED_FOLDER =
      Pattern.compile("(^|.*/)(input|expected)/.*|.+/(META-INF|@[^/]*)/.*");

  private final Compilation compilation;
  private final GoldenOutput output;
  private final GoldenEdit edit;
  private final Set<ByteBuffer> inputs;
  private final Set<String> generatedPaths = new HashSet<>();
  private final Set<String> fixtureAnnotations = new HashSet<>();
  private final Map<String, Integer> timesInSubfolders = new HashMap<>();

  StrayFiles(Compilation compilation, GoldenOutput output, GoldenEdit edit) {
    this.compilation = compilation;
    this.output = output;
    this.edit = edit;
    this.inputs =
        compilation.sources().stream().map(file -> ByteBuffer.wrap(file.bytes())).collect(toSet());
    for (ProcessorInfo processor : compilation.processorsUnderTest()) {
      processor.supportedAnnotationTypes().orElse(Set.of()).stream()
          .map(Phrases::simpleName)
          .forEach(fixtureAnnotations::add);
    }
    for (GeneratedFile file : output.files().values()) {
      generatedPaths.add(file.path());
      if (file.content().isCode()) {
        fixtureAnnotations.removeAll(annotationsIn(textOf(file.content())));
      }
    }
    for (String stored : edit.before().byPath().keySet()) {
      tailsOf(pathOf(stored)).forEach(tail -> timesInSubfolders.merge(tail, 1, Integer::sum));
    }
  }

  static boolean isNamedLikeANote(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return NOTE.matcher(name).matches() && !name.matches(".*\\.(java|kt|class)");
  }

  /**
   * Sentences that say why the files must not be removed; none if they may. A folder that is not
   * known to be a golden folder must also share a file with the output.
   */
  List<String> doubts(boolean isKnownAsGolden) {
    List<Source> removed =
        edit.removed().stream()
            .filter(path -> !path.endsWith(GoldenFiles.ABSENT))
            .filter(path -> !generatedPaths.contains(pathOf(path)))
            .map(path -> Source.at(path, edit.before().bytesOf(path)))
            .toList();
    OldOutput oldOutput = new OldOutput(knownOutput(), isKnownAsGolden);
    List<String> doubts = new ArrayList<>();
    for (Source file : removed) {
      whyStray(file)
          .or(() ->
              oldOutput.includes(asGenerated(file))
                  ? Optional.empty()
                  : Optional.of("is unlike the generated files"))
          .ifPresent(why -> doubts.add("It would remove " + file + ", which " + why + "."));
    }
    if (!isKnownAsGolden
        && edit.before().byPath().keySet().stream()
            .map(StrayFiles::pathOf)
            .noneMatch(generatedPaths::contains)
        && !areRenamed(removed)) {
      doubts.add(
          "It holds "
              + Phrases.list(removed)
              + " and none of the generated files, so it may not be this test's golden folder.");
    }
    if (!doubts.isEmpty()) {
      doubts.add(
          "Delete what is old output yourself, and move notes into the folder "
              + GoldenFiles.NOTES
              + " there.");
    }
    return doubts;
  }

  private List<Source> knownOutput() {
    return Stream.concat(
            output.files().values().stream().map(GeneratedFile::content),
            edit.before().byPath().values().stream()
                .filter(file -> generatedPaths.contains(pathOf(file.path()))))
        .map(this::asGenerated)
        .toList();
  }

  private Source asGenerated(Source stored) {
    return Source.at(withoutModule(pathOf(stored.path())), stored.bytes());
  }

  private Optional<String> whyStray(Source file) {
    String path = withoutModule(pathOf(file.path()));
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (file.bytes().length > 0 && inputs.contains(ByteBuffer.wrap(file.bytes()))) {
      return Optional.of("is an input");
    } else if (isNamedLikeANote(path)) {
      return Optional.of("looks like a note");
    } else if (TEST_SETTINGS.matcher(name).matches()) {
      return Optional.of("holds settings for tests");
    } else if (file.isJava()) {
      return whyStraySource(path, name, textOf(file));
    } else if (file.isKotlin() && looksLikeAFixture(textOf(file))) {
      return Optional.of("looks like a fixture");
    } else if (NESTED_FOLDER.matcher(path).matches() || repeatsTheOutput(path)) {
      return Optional.of("seems to lie in another test's folder");
    }
    return Optional.empty();
  }

  private Optional<String> whyStraySource(String path, String name, String text) {
    if (!path.equals(Declarations.of(text).folder() + name)) {
      return Optional.of("is not in its package's folder, and so may be another test's");
    }
    return looksLikeAFixture(text) ? Optional.of("looks like a fixture") : Optional.empty();
  }

  private boolean looksLikeAFixture(String text) {
    Set<String> annotations = annotationsIn(text);
    return text.contains("//~")
        || (!annotations.contains("Generated")
            && !Collections.disjoint(annotations, fixtureAnnotations));
  }

  /**
   * Whether a path looks like a second copy of a generated file, as a/demo/G.java does beside
   * demo/G.java. The subfolder may then be another test's golden folder.
   */
  private boolean repeatsTheOutput(String path) {
    return tailsOf(path).stream()
        .anyMatch(tail ->
            generatedPaths.contains(tail)
                && (edit.before().byPath().containsKey(tail)
                    || timesInSubfolders.getOrDefault(tail, 0) > 1));
  }

  /** Whether each file comes back under another name or package, with nothing else changed. */
  private boolean areRenamed(List<Source> removed) {
    Set<String> generated =
        output.files().values().stream()
            .map(file -> contentWithoutName(file.content()))
            .collect(toSet());
    return removed.stream().map(StrayFiles::contentWithoutName).allMatch(generated::contains);
  }

  private static String contentWithoutName(Source file) {
    String stem = getNameWithoutExtension(file.path());
    String text = textOf(file);
    String prefix = file.isJava() ? Declarations.of(text).folder().replace('/', '.') : "";
    if (!prefix.isEmpty()) {
      text =
          text.replaceFirst("(?m)^\\s*package\\s[^;]+;", "")
              .replaceAll("(?<![\\w.])" + Pattern.quote(prefix), "");
    }
    return getFileExtension(file.path()) + text.replace(stem, "").replaceAll("\\s", "");
  }

  private String withoutModule(String path) {
    String first = path.substring(0, path.indexOf('/') + 1);
    boolean isModule =
        compilation.sources().stream()
            .anyMatch(source -> source.path().equals(first + "module-info.java"));
    return isModule ? path.substring(first.length()) : path;
  }

  private static String pathOf(String storedPath) {
    return OutputNames.withoutPlace(GoldenFiles.withoutOverride(storedPath));
  }

  /** For a/b/c these are b/c and c. */
  private static List<String> tailsOf(String path) {
    List<String> tails = new ArrayList<>();
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      tails.add(path.substring(slash + 1));
    }
    return tails;
  }

  private static Set<String> annotationsIn(String text) {
    return ANNOTATION.matcher(text).results().map(found -> found.group(1)).collect(toSet());
  }

  static String textOf(Source file) {
    return new String(file.bytes(), UTF_8).replace("\uFEFF", "");
  }
}
