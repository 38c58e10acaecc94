package dev.ringside.internal.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The package of a Kotlin file, and its classes, interfaces and named objects.
 *
 * @param prefix the package and a dot; empty for the root package
 * @param binaryNames by the qualified name of each top-level or member type
 */
public record KotlinDeclarations(String prefix, Map<String, String> binaryNames) {
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "object");
  private static final Set<String> OTHER_KEYWORDS = Set.of("fun", "val", "var", "init");

  /** Stands for a block in which a type is local. */
  private static final String NO_TYPE = "{";

  public static KotlinDeclarations of(String text) {
    String prefix = "";
    Map<String, String> names = new LinkedHashMap<>();
    List<String> enclosing = new ArrayList<>();
    String opening = NO_TYPE;
    String last = "";
    String beforeLast = "";
    int parentheses = 0;
    boolean inPackageName = false;
    for (KotlinTokens tokens = new KotlinTokens(text); tokens.nextCode(); ) {
      String token = tokens.token();
      String name = token.replace("`", "");
      inPackageName =
          last.equals("package") || (inPackageName && (token.equals(".") || last.equals(".")));
      parentheses += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      if (inPackageName) {
        prefix += token.equals(".") ? "" : name + ".";
      } else if (parentheses > 0) {
        continue;
      } else if (token.equals("{")) {
        enclosing.add(beforeLast.equals("companion") ? "Companion" : opening);
        opening = NO_TYPE;
      } else if (token.equals("}") && !enclosing.isEmpty()) {
        enclosing.remove(enclosing.size() - 1);
        opening = NO_TYPE;
      } else if (OTHER_KEYWORDS.contains(token)) {
        opening = NO_TYPE;
      } else if (TYPE_KEYWORDS.contains(last)
          && !beforeLast.equals("::")
          && tokens.kind() == JavaTokens.Kind.WORD
          && !enclosing.contains(NO_TYPE)) {
        opening = name;
        List<String> path = Stream.concat(enclosing.stream(), Stream.of(name)).toList();
        names.put(prefix + String.join(".", path), prefix + String.join("$", path));
      }
      beforeLast = last;
      last = token;
    }
    return new KotlinDeclarations(prefix, names);
  }

  /** In the package's folder, and named after the first type if there is one. */
  public String impliedPath(String nameWithoutAType) {
    return binaryNames.keySet().stream()
            .findFirst()
            .orElse(prefix + nameWithoutAType)
            .replace('.', '/')
        + ".kt";
  }
}
