package dev.ringside.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.syntax.Declarations;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds unresolved types whose sources lie on the class path. A plain javac would compile those, so
 * a test that expects a failure may be getting another one than its author thinks.
 */
final class UncompiledSources {
  private static final int MOST_ERRORS_LOOKED_AT = 50;
  private static final Pattern NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");
  private static final Pattern IMPORT_ON_DEMAND =
      Pattern.compile("\\bimport\\s+(" + NAME + ")\\*\\s*;");

  private UncompiledSources() {}

  static List<String> hints(Compilation compilation) {
    List<Message> errors =
        compilation.messages().stream()
            .filter(UncompiledSources::isAboutAnUnresolvedName)
            .limit(MOST_ERRORS_LOOKED_AT)
            .toList();
    if (errors.isEmpty()) {
      return List.of();
    }
    Map<String, Source> compiled = new HashMap<>();
    compilation.sources().forEach(source -> compiled.put(source.path(), source));
    compilation.generatedFiles().forEach(file -> compiled.put(file.path(), file.content()));
    Set<String> paths = new LinkedHashSet<>();
    for (Message error : errors) {
      error.file().map(compiled::get).ifPresent(file -> paths.addAll(possiblePaths(error, file)));
    }
    return paths.stream()
        .filter(path -> !compiled.containsKey(path))
        .filter(path -> compilation.classLoader().getResource(path) != null)
        .filter(path -> compilation.classLoader().getResource(classFileOf(path)) == null)
        .map(path ->
            "hint: "
                + path
                + " lies on the class path as a source, and was not compiled. Add"
                + " Source.fromResource(\""
                + path
                + "\") to the sources.")
        .toList();
  }

  /** ECJ is left out, since it compiles such sources unasked. */
  private static boolean isAboutAnUnresolvedName(Message message) {
    String code = message.code().orElse("");
    return message.isError()
        && message.processorId().isEmpty()
        && message.startOffset().isPresent()
        && (code.startsWith("compiler.err.cant.resolve")
            || code.equals("compiler.err.doesnt.exist"));
  }

  /** Where the source would lie, for each type that the name at the error may stand for. */
  private static List<String> possiblePaths(Message error, Source file) {
    String text = new String(file.bytes(), UTF_8).replaceFirst("^\uFEFF", "");
    int start = Math.min(error.startOffset().orElseThrow(), text.length());
    Matcher name = NAME.matcher(text).region(start, text.length());
    if (!name.find()) {
      return List.of();
    }
    List<String> folders = new ArrayList<>(List.of(Declarations.of(text).folder()));
    IMPORT_ON_DEMAND.matcher(text).results().forEach(one -> folders.add(slashed(one.group(1))));
    String written = slashed(name.group()) + "/";
    int firstEnd = written.indexOf('/');
    List<String> paths = new ArrayList<>();
    folders.forEach(folder -> paths.add(folder + written.substring(0, firstEnd) + ".java"));
    for (int end = firstEnd; (end = written.indexOf('/', end + 1)) > 0; ) {
      paths.add(written.substring(0, end) + ".java");
    }
    return List.copyOf(paths);
  }

  private static String classFileOf(String sourcePath) {
    return sourcePath.replaceFirst("java$", "class");
  }

  private static String slashed(String name) {
    return name.replace('.', '/');
  }
}
