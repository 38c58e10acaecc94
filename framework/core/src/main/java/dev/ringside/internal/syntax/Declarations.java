package dev.ringside.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a Java text declares. Broken code has a path too, so nothing is parsed. */
public final class Declarations {
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  private final String text;
  private String folder = "";
  private final List<String> types = new ArrayList<>();
  private final Map<String, String> binaryNames = new LinkedHashMap<>();
  private boolean declaresAnnotation;
  private boolean isCompact;
  private @Nullable String fileStem;

  private Declarations(String text) {
    this.text = text;
  }

  public static Declarations of(String text) {
    Declarations declarations = new Declarations(text);
    declarations.scan(new JavaTokens(JavaTokens.unescape(text)));
    return declarations;
  }

  /** The binary names of the types in a Java or Kotlin file, by their qualified names. */
  public static Map<String, String> binaryNamesIn(String path, String text) {
    return path.endsWith(".kt")
        ? KotlinDeclarations.of(text).binaryNamesAt(path)
        : of(text).binaryNamesAt(path);
  }

  /** The package as a path with a final slash, or empty. */
  public String folder() {
    return folder;
  }

  /** The simple names of the top-level types. */
  public List<String> types() {
    return types;
  }

  /** The binary name of each top-level and member type, by its qualified name. */
  public Map<String, String> binaryNames() {
    return binaryNames;
  }

  /** A compact source file is one class, which has the file's name and all its types as members. */
  private Map<String, String> binaryNamesAt(String path) {
    if (!isCompact) {
      return binaryNames;
    }
    String outer = path.replaceAll(".*/|\\.java$", "");
    Map<String, String> all = new LinkedHashMap<>(Map.of(outer, outer));
    binaryNames.forEach((name, binary) -> all.put(outer + "." + name, outer + "$" + binary));
    return all;
  }

  /** Whether it has a method outside all types, and so is a class that is named by its file. */
  public boolean isCompact() {
    return isCompact;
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
    // For each open bracket, the qualified name of the type whose body it starts, or else empty.
    Deque<String> open = new ArrayDeque<>();
    String awaitingItsBody = "";
    int depthOfThatBody = 0;
    boolean isPublic = false;
    boolean inQualifiedName = false;
    boolean afterAt = false;
    boolean afterTypeKeyword = false;
    while (tokens.nextCode()) {
      declaresAnnotation |= afterAt && tokens.is("interface");
      afterAt = tokens.is("@");
      boolean isTypeName = afterTypeKeyword && tokens.kind() == JavaTokens.Kind.WORD;
      afterTypeKeyword = false;
      isCompact |=
          tokens.is("{") && open.isEmpty() && awaitingItsBody.isEmpty() && folder.isEmpty();
      if (tokens.is("{") && open.size() == depthOfThatBody) {
        open.push(awaitingItsBody);
        awaitingItsBody = "";
      } else if (tokens.is("{") || tokens.is("(")) {
        open.push("");
      } else if (tokens.is("}") || tokens.is(")")) {
        open.poll();
      } else if (isTypeName) {
        awaitingItsBody = addType(open.peek(), tokens.token(), isPublic);
        depthOfThatBody = open.size();
        isPublic = false;
      } else if (!inQualifiedName && !"".equals(open.peek())) {
        String word = tokens.token();
        if (word.equals("package")) {
          folder = readPackage(tokens);
        } else if (word.equals("import")) {
          skipStatement(tokens);
        } else if (word.equals("public")) {
          isPublic = open.isEmpty();
        } else if (word.equals("module") && fileStem == null) {
          fileStem = "module-info";
          return;
        }
        afterTypeKeyword = TYPE_KEYWORDS.contains(word);
      }
      inQualifiedName = tokens.is(".");
    }
  }

  /** Returns its qualified name. The owner is null for a top-level type. */
  private String addType(@Nullable String owner, String simple, boolean isPublic) {
    String qualified = (owner == null ? folder.replace('/', '.') : owner + ".") + simple;
    binaryNames.put(qualified, owner == null ? qualified : binaryNames.get(owner) + "$" + simple);
    if (owner == null) {
      types.add(simple);
      fileStem = isPublic || fileStem == null ? simple : fileStem;
    }
    return qualified;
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
