package dev.ringside.internal.checks;

import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Small edits of a source, such as a developer makes between two builds. */
final class SourceEdits {
  private static final String ADDED = "addedLater";
  private static final String SIBLING = "Sibling";

  private SourceEdits() {}

  static Source withAComment(Source source) {
    return Source.at(source.path(), source.text() + "\n// Edited.\n");
  }

  /** Adds a field to a class or a method to an interface; empty for any other kind of type. */
  static Optional<Source> withAMember(Source source) {
    String text = source.text();
    String member = null;
    int depth = 0;
    String previous = "";
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); previous = tokens.token()) {
      depth += tokens.is("{") || tokens.is("(") ? 1 : 0;
      depth -= tokens.is("}") || tokens.is(")") ? 1 : 0;
      if (depth == 0 && tokens.is("class")) {
        member = "public int " + ADDED + ";";
      } else if (depth == 0 && tokens.is("interface") && !previous.equals("@")) {
        member = "default int " + ADDED + "() { return 0; }";
      } else if (depth == 0 && tokens.is("}") && member != null) {
        return Optional.of(
            Source.at(
                source.path(),
                new StringBuilder(text).insert(tokens.start(), " " + member + " ").toString()));
      }
    }
    return Optional.empty();
  }

  /** Removes each use of the annotations that have these simple names. */
  static Source withoutAnnotations(Source source, Set<String> simpleNames) {
    String text = source.text();
    StringBuilder rest = new StringBuilder();
    int copied = 0;
    for (AnnotationUse use : annotationsIn(text)) {
      if (use.start() >= copied && simpleNames.contains(use.simpleName())) {
        rest.append(text, copied, use.start());
        copied = use.end();
      }
    }
    return Source.at(source.path(), rest.append(text, copied, text.length()).toString());
  }

  /**
   * A copy whose type has another name, as do the generated types that are named after it.
   *
   * @param withOtherKeys whether the texts in its first annotation change too, as keys must
   */
  static Source siblingOf(
      SourceOutline original, Set<String> generatedNames, boolean withOtherKeys) {
    String text = original.source().text();
    List<String> types = original.declared().types();
    AnnotationUse keys =
        annotationsIn(text).stream()
            .filter(use -> withOtherKeys && text.substring(use.start(), use.end()).contains("\""))
            .findFirst()
            .orElse(new AnnotationUse("", 0, 0));
    StringBuilder copy = new StringBuilder();
    int copied = 0;
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); copied = tokens.end()) {
      String token = tokens.token();
      copy.append(text, copied, tokens.start());
      if (tokens.kind() == JavaTokens.Kind.WORD) {
        copy.append(renamed(token, types, generatedNames));
      } else if (token.matches("\"[^\"]+\"")
          && keys.start() < tokens.start()
          && tokens.end() < keys.end()) {
        copy.append(token, 0, token.length() - 1).append("2\"");
      } else {
        copy.append(token);
      }
    }
    return Source.at(
        original.source().path().replaceFirst("\\.java$", SIBLING + ".java"), copy + "\n");
  }

  /** Undoes what {@link #siblingOf} does to the names of these types. */
  static String beforeCopying(String name, List<String> types) {
    String original = name;
    for (String type : types) {
      original = original.replace(type + SIBLING, type);
    }
    return original;
  }

  private static String renamed(String word, List<String> types, Set<String> generatedNames) {
    return types.stream()
        .filter(type -> word.equals(type) || (word.contains(type) && generatedNames.contains(word)))
        .findFirst()
        .map(type -> word.replace(type, type + SIBLING))
        .orElse(word);
  }

  /** From the {@code @} to the end of the arguments. */
  private record AnnotationUse(String simpleName, int start, int end) {}

  private record Token(String text, int start, int end) {}

  private static List<AnnotationUse> annotationsIn(String text) {
    List<Token> all = new ArrayList<>();
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); ) {
      all.add(new Token(tokens.token(), tokens.start(), tokens.end()));
    }
    List<AnnotationUse> uses = new ArrayList<>();
    for (int at = 0; at + 2 < all.size(); at++) {
      if (all.get(at).text().equals("@")) {
        int name = at + 1;
        while (name + 3 < all.size() && all.get(name + 1).text().equals(".")) {
          name += 2;
        }
        int last = all.get(name + 1).text().equals("(") ? closing(all, name + 1) : name;
        uses.add(new AnnotationUse(all.get(name).text(), all.get(at).start(), all.get(last).end()));
      }
    }
    return uses;
  }

  private static int closing(List<Token> all, int opening) {
    int at = opening;
    for (int depth = 1; depth > 0 && at + 1 < all.size(); ) {
      String token = all.get(++at).text();
      depth += token.equals("(") ? 1 : 0;
      depth -= token.equals(")") ? 1 : 0;
    }
    return at;
  }
}
