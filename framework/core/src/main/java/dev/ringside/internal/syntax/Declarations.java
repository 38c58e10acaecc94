package dev.ringside.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a Java text declares at its top level. Broken code has a path too, so nothing is parsed. */
public final class Declarations {
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  private final String text;
  private String folder = "";
  private final List<String> types = new ArrayList<>();
  private boolean declaresAnnotation;
  private @Nullable String fileStem;

  private Declarations(String text) {
    this.text = text;
  }

  public static Declarations of(String text) {
    Declarations declarations = new Declarations(text);
    declarations.scan(new JavaTokens(text));
    return declarations;
  }

  /** The package as a path with a final slash, or empty. */
  public String folder() {
    return folder;
  }

  /** The simple names of the top-level types. */
  public List<String> types() {
    return types;
  }

  /** Whether it declares an annotation type, at any depth. */
  public boolean declaresAnnotation() {
    return declaresAnnotation;
  }

  public String impliedPath() {
    if (fileStem == null && folder.isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot tell the path of a source that declares no type, package or module: \""
              + text.strip().lines().findFirst().orElse("")
              + "\". Source.of takes Java code. Use Source.at(path, text) to name the file, or"
              + " Source.fromResource(name) to read one.");
    }
    return folder + (fileStem == null ? "package-info" : fileStem) + ".java";
  }

  private void scan(JavaTokens tokens) {
    int depth = 0;
    boolean isPublic = false;
    boolean inQualifiedName = false;
    boolean afterAt = false;
    while (tokens.nextCode()) {
      declaresAnnotation |= afterAt && tokens.is("interface");
      afterAt = tokens.is("@");
      if (tokens.is("{") || tokens.is("(")) {
        depth++;
      } else if (tokens.is("}") || tokens.is(")")) {
        depth--;
      } else if (depth == 0 && !inQualifiedName) {
        String word = tokens.token();
        if (word.equals("package")) {
          folder = readPackage(tokens);
        } else if (word.equals("import")) {
          skipStatement(tokens);
        } else if (word.equals("public")) {
          isPublic = true;
        } else if (word.equals("module") && fileStem == null) {
          fileStem = "module-info";
          return;
        } else if (TYPE_KEYWORDS.contains(word) && nextIsWord(tokens)) {
          types.add(tokens.token());
          fileStem = isPublic || fileStem == null ? tokens.token() : fileStem;
          isPublic = false;
        }
      }
      inQualifiedName = tokens.is(".");
    }
  }

  private static String readPackage(JavaTokens tokens) {
    StringBuilder path = new StringBuilder();
    while (nextIsWord(tokens)) {
      path.append(tokens.token()).append('/');
      if (!tokens.nextCode() || !tokens.is(".")) {
        break;
      }
    }
    return path.toString();
  }

  private static void skipStatement(JavaTokens tokens) {
    boolean more = true;
    while (more && !tokens.is(";")) {
      more = tokens.nextCode();
    }
  }

  private static boolean nextIsWord(JavaTokens tokens) {
    return tokens.nextCode() && tokens.kind() == JavaTokens.Kind.WORD;
  }
}
