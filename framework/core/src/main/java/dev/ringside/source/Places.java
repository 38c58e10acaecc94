package dev.ringside.source;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModuleTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Names nodes for the path of a place, and tells which two are versions of each other. */
final class Places {
  static final String JAVADOC = "Javadoc ";
  static final String COMMENTS = "Comments ";
  static final String ORDER = "initialised after ";

  private Places() {}

  /** Null for a node that is too small to name. */
  static @Nullable String name(Node node) {
    Tree tree = node.tree;
    if (tree == null) {
      return null;
    } else if (tree instanceof ClassTree type) {
      return type.getSimpleName().isEmpty() ? "anonymous class" : type.getSimpleName().toString();
    } else if (tree instanceof MethodTree method) {
      String name = method.getReturnType() == null ? "constructor" : method.getName().toString();
      return method.getParameters().stream()
          .map(parameter -> String.valueOf(parameter.getType()))
          .collect(joining(", ", name + "(", ")"));
    } else if (tree instanceof VariableTree variable) {
      return variable.getName().toString();
    } else if (tree instanceof AnnotationTree annotation) {
      return "@" + annotation.getAnnotationType();
    } else if (tree instanceof ImportTree anImport) {
      return "import " + anImport.getQualifiedIdentifier();
    } else if (tree instanceof ModuleTree module) {
      return "module " + module.getName();
    } else if (tree instanceof BlockTree block) {
      return block.isStatic() ? "static initializer" : null;
    }
    return switch (tree.getKind()) {
      case RETURN, IF, THROW, TRY, CATCH, SWITCH, CASE, YIELD, ASSERT, SYNCHRONIZED, PACKAGE ->
          tree.getKind().name().toLowerCase(Locale.ROOT);
      case FOR_LOOP, ENHANCED_FOR_LOOP -> "for";
      case WHILE_LOOP -> "while";
      case DO_WHILE_LOOP -> "do";
      case SWITCH_EXPRESSION -> "switch";
      case LAMBDA_EXPRESSION -> "lambda";
      default -> null;
    };
  }

  /**
   * Whether to report two unpaired items as one that has changed, not as one missing and one extra.
   */
  static boolean areVersions(Node expected, Node actual, boolean amongMembers) {
    if (!amongMembers || expected.tree == null || actual.tree == null) {
      return true;
    }
    return expected.tree.getKind() == actual.tree.getKind()
        && !(expected.tree instanceof ImportTree)
        && (sameName(expected, actual)
            || expected.children.equals(actual.children)
            || !(expected.tree instanceof MethodTree || expected.tree instanceof VariableTree));
  }

  static boolean sameName(Node expected, Node actual) {
    return expected.tree instanceof MethodTree left
        && actual.tree instanceof MethodTree right
        && left.getName().toString().contentEquals(right.getName());
  }
}
