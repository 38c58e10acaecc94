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

  /** The part of a type that holds its Javadoc, record components, enum constants and members. */
  static final String TYPE_BODY = "body";

  /** Has all comments of a declaration, and then its Javadoc. */
  static final String COMMENTED = "commented";

  /** The kind of syntax, and what it says apart from its children: names, values and flags. */
  final String label;

  /** Null for lists and absent parts, which have no position of their own. */
  final @Nullable Tree tree;

  /** Nodes of one kind have the same parts in the same order; only lists vary in length. */
  final List<Node> children;

  final long hash;

  private final @Nullable String declaredName;

  Node(String label, @Nullable Tree tree, List<Node> children) {
    this(label, tree, children, null);
  }

  private Node(
      String label, @Nullable Tree tree, List<Node> children, @Nullable String declaredName) {
    this.declaredName = declaredName;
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
    return new Node(label, tree, all, declaredName);
  }

  /** This node as the declaration of a type, variable or method with this name or signature. */
  Node declaring(String name) {
    return new Node(label, tree, children, name);
  }

  /**
   * What pairs this node with its counterpart in the other file. Two versions of a declaration
   * share its name or signature. Any other node has only an equal one as its counterpart.
   */
  String pairingKey() {
    return declaredName != null ? declaredName : "#" + hash;
  }

  /** Of a type: the list of its enum constants, and the list of its other members. */
  List<Node> memberLists() {
    return children.stream()
        .filter(child -> child.label.equals(TYPE_BODY))
        .flatMap(body -> body.children.stream())
        .filter(part -> part.label.equals(MEMBERS))
        .toList();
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
