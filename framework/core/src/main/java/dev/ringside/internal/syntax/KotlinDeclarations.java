package dev.ringside.internal.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The package of a Kotlin file, and its classes, interfaces, named objects and type aliases.
 *
 * @param prefix the package and a dot; empty for the root package
 * @param binaryNames by the qualified name of each top-level or member type; empty for an alias
 * @param hasAFacade whether it has top-level functions or properties, which get a class
 * @param jvmName what {@code @file:JvmName} calls that class; empty if nothing does
 */
public record KotlinDeclarations(
    String prefix, Map<String, String> binaryNames, boolean hasAFacade, String jvmName) {
  private static final Set<String> TYPE_KEYWORDS =
      Set.of("class", "interface", "object", "typealias");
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
    boolean hasAFacade = false;
    boolean inFileAnnotation = false;
    boolean awaitsJvmName = false;
    String jvmName = "";
    for (KotlinTokens tokens = new KotlinTokens(text); tokens.nextCode(); ) {
      String token = tokens.token();
      String name = token.replace("`", "");
      inPackageName =
          last.equals("package") || (inPackageName && (token.equals(".") || last.equals(".")));
      inFileAnnotation =
          beforeLast.equals("@") ? last.equals("file") : inFileAnnotation && !last.equals("@");
      awaitsJvmName |= inFileAnnotation && token.equals("JvmName");
      if (awaitsJvmName && tokens.kind() == JavaTokens.Kind.QUOTED) {
        jvmName = token.replace("\"", "");
        awaitsJvmName = false;
      }
      hasAFacade |=
          enclosing.isEmpty()
              && parentheses == 0
              && OTHER_KEYWORDS.contains(last)
              && !token.equals("interface");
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
        names.put(
            prefix + String.join(".", path),
            last.equals("typealias") ? "" : prefix + String.join("$", path));
      }
      beforeLast = last;
      last = token;
    }
    return new KotlinDeclarations(prefix, names, hasAFacade, jvmName);
  }

  /** With the class that holds the top-level functions and properties of the file at this path. */
  Map<String, String> binaryNamesAt(String path) {
    Map<String, String> all = new LinkedHashMap<>(binaryNames);
    String stem = path.substring(path.lastIndexOf('/') + 1, path.length() - ".kt".length());
    if (hasAFacade && !stem.isEmpty()) {
      String usual = Character.toUpperCase(stem.charAt(0)) + stem.substring(1) + "Kt";
      String facade =
          prefix + (jvmName.isEmpty() ? usual.replaceAll("[^\\p{L}\\d]", "_") : jvmName);
      all.put(facade, facade);
    }
    return all;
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
