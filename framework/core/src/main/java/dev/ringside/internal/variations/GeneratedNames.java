package dev.ringside.internal.variations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Source;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** The identifiers in generated code, without package names and the generated types' own. */
final class GeneratedNames {
  private static final Set<String> BEFORE_A_USE =
      Set.of(
          "return",
          "new",
          "throw",
          "throws",
          "extends",
          "implements",
          "instanceof",
          "else",
          "case");
  private static final Pattern PACKAGE =
      Pattern.compile(
          "\\b(?:package|import(?:\\s+static)?)\\s+((?:[a-z]\\w*\\.?)+)|(?<![\\w.$])((?:[a-z]\\w*\\.)+)(?=[A-Z]\\w*[a-z]|@)");

  private final String text;
  private final String lowerCase;
  private final Set<String> declared = new LinkedHashSet<>();
  private final Set<String> used = new LinkedHashSet<>();

  GeneratedNames(List<Source> generated) {
    List<Source> sorted = generated.stream().sorted(Comparator.comparing(Source::path)).toList();
    text =
        sorted.stream()
            .map(file -> file.path() + "\n" + new String(file.bytes(), UTF_8))
            .collect(joining("\n"));
    lowerCase = text.toLowerCase(Locale.ROOT);
    Set<String> leftOut = new HashSet<>();
    for (Source file : sorted) {
      if (file.isJava()) {
        String code = new String(file.bytes(), UTF_8);
        leftOut.addAll(Declarations.of(code).types());
        read(PACKAGE.matcher(code).replaceAll(" "));
      }
    }
    declared.removeAll(leftOut);
    used.removeAll(leftOut);
    used.removeAll(declared);
  }

  /** Those that the code declares, which clash most often. */
  List<String> declared() {
    return List.copyOf(declared);
  }

  List<String> onlyUsed() {
    return List.copyOf(used);
  }

  boolean mentions(String name) {
    return lowerCase.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether an annotation's value stands in the output other than as a string of its own. */
  boolean holdsAsCode(String value) {
    return !value.isBlank() && text.replace('"' + value + '"', "").contains(value);
  }

  private void read(String code) {
    boolean afterAType = false;
    for (JavaTokens tokens = new JavaTokens(code); tokens.nextCode(); ) {
      String token = tokens.token();
      boolean isWord = tokens.kind() == JavaTokens.Kind.WORD;
      if (isWord
          && SourceVersion.isName(token)
          && !token.matches("var|record|yield|sealed|permits")) {
        (afterAType ? declared : used).add(token);
      }
      afterAType =
          isWord
              ? !BEFORE_A_USE.contains(token)
                  && !token.matches("public|protected|private|static|final")
              : tokens.is(">") || tokens.is("]");
    }
  }
}
