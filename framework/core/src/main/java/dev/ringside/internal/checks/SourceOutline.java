package dev.ringside.internal.checks;

import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Java source, with what its text tells of its types and of the names that it uses.
 *
 * @param annotations every part of the names of the annotations that it uses
 */
record SourceOutline(
    Source source, Declarations declared, Set<String> words, Set<String> annotations) {
  static List<SourceOutline> of(List<Source> sources) {
    return sources.stream().filter(Source::isJava).map(SourceOutline::of).toList();
  }

  /** The sources whose types another source names. */
  static List<SourceOutline> dependencies(List<SourceOutline> units) {
    Map<String, Integer> users = new HashMap<>();
    units.forEach(unit -> unit.words.forEach(word -> users.merge(word, 1, Integer::sum)));
    return units.stream()
        .filter(unit ->
            unit.declared.types().stream().anyMatch(type -> users.getOrDefault(type, 0) > 1))
        .toList();
  }

  /** The qualified names of its top-level types. */
  List<String> types() {
    return declared.types().stream()
        .map(type -> declared.folder().replace('/', '.') + type)
        .toList();
  }

  /** The qualified name of the top-level type that a class file belongs to. */
  static String topLevelTypeOf(Source classFile) {
    return ClassFiles.topLevelPathOf(classFile.path()).replace('/', '.');
  }

  static boolean hasModules(List<Source> sources) {
    return sources.stream().anyMatch(source -> source.path().endsWith("module-info.java"));
  }

  @Override
  public String toString() {
    return source.path();
  }

  private static SourceOutline of(Source source) {
    String text = source.text();
    Set<String> words = new HashSet<>();
    Set<String> annotations = new HashSet<>();
    boolean inAnnotationName = false;
    boolean afterWord = false;
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); ) {
      boolean isWord = tokens.kind() == JavaTokens.Kind.WORD;
      inAnnotationName =
          tokens.is("@") || (inAnnotationName && (isWord ? !afterWord : tokens.is(".")));
      if (isWord) {
        words.add(tokens.token());
        if (inAnnotationName) {
          annotations.add(tokens.token());
        }
      }
      afterWord = isWord;
    }
    return new SourceOutline(source, Declarations.of(text), words, annotations);
  }
}
