package dev.ringside.source;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of syntax with all mere spelling taken out. Nodes are equal if they mean the same. */
final class Node {
  static final Node ABSENT = new Node("absent", null, List.of());

  static final String LIST = "list";

  /** A list in which a partial match looks for its items. */
  static final String MEMBERS = "members";

  /** The kind, and all that is not a child: names, values and flags. */
  final String label;

  /** Null for lists and absent parts, which have no position of their own. */
  final @Nullable Tree tree;

  /** Nodes of one kind have the same parts in the same order; only lists vary in length. */
  final List<Node> children;

  final long hash;

  Node(String label, @Nullable Tree tree, List<Node> children) {
    this.label = label;
    this.tree = tree;
    this.children = children;
    long sum = label.hashCode();
    for (Node child : children) {
      sum = Long.rotateLeft(sum * 0x9E3779B97F4A7C15L, 29) + child.hash;
    }
    this.hash = sum;
  }

  static Node leaf(String label, @Nullable Tree tree) {
    return new Node(label, tree, List.of());
  }

  /** This node with one more leaf, as its last child. */
  Node with(String leaf) {
    List<Node> all = new ArrayList<>(children);
    all.add(leaf(leaf, null));
    return new Node(label, tree, all);
  }

  boolean isList() {
    return label.equals(LIST) || label.equals(MEMBERS);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Node that
        && hash == that.hash
        && label.equals(that.label)
        && children.equals(that.children);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash);
  }
}
