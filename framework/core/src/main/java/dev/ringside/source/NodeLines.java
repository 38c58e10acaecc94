package dev.ringside.source;

import com.google.common.base.Ascii;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the lines that show a node, or its absence. */
final class NodeLines {
  private static final int LONGEST_QUOTE = 60;

  private NodeLines() {}

  /** The start of a node's own text, on one line. */
  static String quoted(ParsedFile file, Node item) {
    Tree tree = Objects.requireNonNull(item.tree);
    int start = Math.max(0, file.start(tree));
    String text = file.text().substring(start, Math.max(start, file.end(tree)));
    return "`" + Ascii.truncate(text.replaceAll("\\s+", " "), LONGEST_QUOTE, "...") + "`";
  }

  static Lines whole(ParsedFile file, Node item, @Nullable Tree owner) {
    return item.tree == null || item.tree instanceof ExpressionTree
        ? point(file, item.tree == null ? owner : item.tree)
        : file.linesAt(file.start(item.tree), file.end(item.tree));
  }

  /**
   * The place in a file that lacks an item. Its line is quoted only if the item would stand within
   * that line, as an argument does.
   */
  static Lines gap(ParsedFile file, Node item, @Nullable Node next, @Nullable Tree owner) {
    int offset =
        next != null && next.tree != null
            ? file.start(next.tree)
            : owner == null ? 0 : Math.max(file.end(owner) - 1, file.start(owner));
    boolean inline = item.tree instanceof ExpressionTree && !(item.tree instanceof AnnotationTree);
    return inline ? file.linesAt(offset, offset) : Lines.absent(file.lineAt(offset));
  }

  /** The line that shows a node's own label: its name, if it has one after other parts. */
  static Lines point(ParsedFile file, @Nullable Tree tree) {
    int offset = 0;
    if (tree instanceof MemberSelectTree select) {
      offset = file.end(tree) - select.getIdentifier().length();
    } else if (tree instanceof MemberReferenceTree) {
      offset = file.end(tree) - 1;
    } else if (tree != null) {
      offset = Math.max(file.start(tree), afterAnnotations(file, tree));
    }
    return file.linesAt(offset, offset);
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
