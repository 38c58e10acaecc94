package dev.ringside.source;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.ringside.internal.syntax.JavaTokens;

/** The four differences that javac's trees hide, read from the text and its positions. */
record HiddenSyntax(ParsedFile file) {
  boolean isVarargs(VariableTree parameter) {
    Tree type = parameter.getType();
    if (type == null || type instanceof IdentifierTree) {
      return false;
    }
    JavaTokens tokens = tokens(file.start(parameter), file.end(parameter));
    int dots = 0;
    while (dots < 3 && tokens.nextCode()) {
      dots = tokens.is(".") ? dots + 1 : 0;
    }
    return dots == 3;
  }

  /** Whether a lambda parameter without a type says {@code var}. */
  boolean saysVar(VariableTree parameter) {
    JavaTokens tokens = tokens(file.start(parameter), file.end(parameter));
    return parameter.getType() == null && tokens.nextCode() && tokens.nextCode();
  }

  boolean isCompactConstructor(MethodTree method) {
    if (method.getReturnType() != null || method.getBody() == null) {
      return false;
    }
    int from = Math.max(file.start(method), file.end(method.getModifiers()));
    JavaTokens tokens = tokens(from, file.start(method.getBody()));
    while (tokens.nextCode()) {
      if (tokens.is("(")) {
        return false;
      }
    }
    return true;
  }

  /**
   * The parser turns a constant A into {@code E A = new E()}, and gives both E the same position.
   */
  boolean isEnumConstant(Tree member) {
    return member instanceof VariableTree field
        && field.getInitializer() instanceof NewClassTree creation
        && file.start(field.getType()) == file.start(creation.getIdentifier());
  }

  private JavaTokens tokens(int start, int end) {
    String text = start < 0 || end < start ? "" : file.text().substring(start, end);
    return new JavaTokens(JavaTokens.unescape(text));
  }
}
