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

/** What to call a node: for people in a path of places, and for pairing members up. */
final class Places {
  static final String JAVADOC = "Javadoc ";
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

  /** The same for two versions of one declaration, and different for overloads. */
  static String identity(Node node) {
    if (node.tree instanceof MethodTree method) {
      // A method's first child holds its parameters, and a variable's last child is its type.
      return node.children.get(0).children.get(1).children.stream()
          .map(parameter -> "" + parameter.children.get(parameter.children.size() - 1).hash)
          .collect(joining(",", method.getName() + "(", ")"));
    } else if (node.tree instanceof ClassTree type) {
      return "type " + type.getSimpleName();
    } else if (node.tree instanceof VariableTree variable) {
      return "variable " + variable.getName();
    }
    return "#" + node.hash;
  }

  /** Whether two items without a match elsewhere read best as one that has changed. */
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
