package dev.ringside.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.ringside.source.Findings.Excerpt;
import org.jspecify.annotations.Nullable;

/** Chooses the lines that show a node, or its absence. */
final class Excerpts {
  private Excerpts() {}

  static Excerpt whole(ParsedFile file, Node item, @Nullable Tree owner) {
    return item.tree == null || item.tree instanceof ExpressionTree
        ? point(file, item.tree == null ? owner : item.tree)
        : file.excerpt(file.start(item.tree), file.end(item.tree));
  }

  /** Where the other file has nothing. Within a line, such as among arguments, it is quoted. */
  static Excerpt gap(ParsedFile file, Node item, @Nullable Node next, @Nullable Tree owner) {
    int offset =
        next != null && next.tree != null
            ? file.start(next.tree)
            : owner == null ? 0 : Math.max(file.end(owner) - 1, file.start(owner));
    boolean inline = item.tree instanceof ExpressionTree && !(item.tree instanceof AnnotationTree);
    return inline ? file.excerpt(offset, offset) : Excerpt.absent(file.lineAt(offset));
  }

  /** The line that shows a node's own label: its name, if it has one after other parts. */
  static Excerpt point(ParsedFile file, @Nullable Tree tree) {
    int offset = 0;
    if (tree instanceof MemberSelectTree select) {
      offset = file.end(tree) - select.getIdentifier().length();
    } else if (tree instanceof MemberReferenceTree) {
      offset = file.end(tree) - 1;
    } else if (tree != null) {
      offset = Math.max(file.start(tree), afterAnnotations(file, tree));
    }
    return file.excerpt(offset, offset);
  }

  private static int afterAnnotations(ParsedFile file, Tree tree) {
    ModifiersTree modifiers =
        tree instanceof ClassTree type
            ? type.getModifiers()
            : tree instanceof MethodTree method
                ? method.getModifiers()
                : tree instanceof VariableTree variable
                    ? variable.getModifiers()
                    : tree instanceof ModifiersTree itself ? itself : null;
    if (modifiers == null || modifiers.getAnnotations().isEmpty()) {
      return -1;
    }
    int offset = file.end(modifiers.getAnnotations().get(modifiers.getAnnotations().size() - 1));
    while (offset >= 0 && offset < file.text().length() && file.text().charAt(offset) <= ' ') {
      offset++;
    }
    return offset;
  }
}
