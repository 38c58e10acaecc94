package dev.ringside.source;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.source.SourceComparison.Option;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Turns javac's trees into nodes, leaving out what a comparison's rules ignore. */
final class NodeBuilder {
  private static final Comparator<Node> BY_LABEL = Comparator.comparing(node -> node.label);

  private final SourceComparison rules;
  private final ParsedFile file;
  private @Nullable Comments comments;
  private final HiddenSyntax hiddenSyntax;
  private final Names names;
  private final IdentityHashMap<Tree, Set<Modifier>> impliedModifiers = new IdentityHashMap<>();

  /** The first part of each name that occurs outside ignored annotations. */
  private final Set<String> mentioned = new HashSet<>();

  /** The variables of the member that is being walked, or null outside all members. */
  private @Nullable Set<String> locals;

  /** The types whose bodies are being walked, such as {@code Outer.Inner}, or empty outside all. */
  private String enclosing = "";

  private final Supplier<FileIndex> index;

  NodeBuilder(SourceComparison rules, ParsedFile file, Names names) {
    this.rules = rules;
    this.file = file;
    this.hiddenSyntax = new HiddenSyntax(file);
    this.names = names;
    this.index = Lazy.of(() -> new FileIndex(file));
  }

  /** Whether comments are compared, and some belong to this tree but to none of its members. */
  boolean hasOwnComments(Tree owner) {
    return rules.has(Option.COMMENTS) && !comments().of(owner).equals(Node.ABSENT);
  }

  Node unit(boolean withOwnComments) {
    CompilationUnitTree unit = file.unit();
    List<Node> types = new ArrayList<>();
    file.types().forEach(type -> types.add(node(type)));
    Node thePackage = node(unit.getPackage());
    Node module = node(unit.getModule());
    List<Node> imports =
        names.imports().trees.stream()
            .filter(this::matters)
            .map(this::anImport)
            .distinct()
            .sorted(BY_LABEL)
            .toList();
    return new Node(
        "file",
        null,
        List.of(
            thePackage,
            new Node(Node.MEMBERS, null, imports),
            module,
            members(types),
            rules.has(Option.COMMENTS) && withOwnComments ? comments().of(unit) : Node.ABSENT));
  }

  /** The node of a type that is a member of the enclosing one, or top-level if that is empty. */
  Node typeIn(String enclosingType, ClassTree type) {
    enclosing = enclosingType;
    return node(type);
  }

  Node node(@Nullable Tree tree) {
    return node(tree, NamePosition.VALUE);
  }

  private Node node(@Nullable Tree tree, NamePosition position) {
    if (tree == null) {
      return Node.ABSENT;
    }
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT -> dotted((ExpressionTree) tree, position);
      case CLASS, INTERFACE, ENUM, RECORD, ANNOTATION_TYPE -> type((ClassTree) tree);
      case METHOD -> method((MethodTree) tree);
      case VARIABLE -> variable((VariableTree) tree, "");
      case LAMBDA_EXPRESSION -> lambda((LambdaExpressionTree) tree);
      case ANNOTATION, TYPE_ANNOTATION -> annotation((AnnotationTree) tree);
      case MODIFIERS -> modifiers((ModifiersTree) tree);
      case UNARY_MINUS -> negation((UnaryTree) tree);
      case ANNOTATED_TYPE -> annotatedType((AnnotatedTypeTree) tree);
      case PACKAGE, MODULE -> anyTree(tree, tree.getKind().name(), javadoc(tree));
      default -> anyTree(tree, tree.getKind().name(), null);
    };
  }

  private Node anyTree(Tree tree, String kind, @Nullable Node extra) {
    return anyTree(tree, kind, extra, "");
  }

  /**
   * A node of all that a tree's accessors give. The extra node comes first, and takes the place of
   * the part that {@code replacedAccessor} would give.
   */
  private Node anyTree(Tree tree, String kind, @Nullable Node extra, String replacedAccessor) {
    StringBuilder label = new StringBuilder(kind);
    List<Node> children = new ArrayList<>(4);
    if (extra != null) {
      children.add(extra);
    }
    for (Method accessor : Accessors.of(tree.getKind())) {
      if (accessor.getName().equals(replacedAccessor)) {
        continue;
      }
      Object part = Accessors.read(accessor, tree);
      Class<?> type = accessor.getReturnType();
      NamePosition position = NamePosition.of(accessor.getName());
      if (part instanceof List<?> list) {
        children.add(
            accessor.getName().endsWith("Annotations") ? annotations(list) : list(list, position));
      } else if (Tree.class.isAssignableFrom(type) || type == List.class) {
        children.add(node((Tree) part, position));
      } else {
        label.append(part == null ? " " : " =" + part);
      }
    }
    return new Node(label.toString(), tree, children);
  }

  private Node list(List<?> items, NamePosition position) {
    List<Node> nodes = new ArrayList<>(items.size());
    for (Object item : items) {
      nodes.add(
          item instanceof List<?> inner ? list(inner, position) : node((Tree) item, position));
    }
    return new Node(Node.LIST, null, nodes);
  }

  /**
   * Leaves out the ignored annotations. One that is an argument of another does not pass through
   * here, since it is a value and must be compared.
   */
  private Node annotations(List<?> items) {
    List<Node> nodes = new ArrayList<>(items.size());
    for (Object item : items) {
      if (item instanceof List<?> ofOneDimension) {
        nodes.add(annotations(ofOneDimension));
      } else if (!isIgnored((AnnotationTree) item)) {
        nodes.add(node((Tree) item));
      }
    }
    return new Node(Node.LIST, null, nodes);
  }

  private Node type(ClassTree type) {
    List<Node> components = new ArrayList<>();
    List<Node> constants = new ArrayList<>();
    List<Node> members = new ArrayList<>();
    // If the expected type may leave members out, NodeDiff judges the order of those that it has.
    boolean isWhole = locals != null || !rules.has(Option.PARTIAL);
    Map<Tree, String> order =
        rules.has(Option.ANY_MEMBER_ORDER) && isWhole
            ? InitializationOrder.counts(type.getMembers(), type, index.get())
            : null;
    String outer = enclosing;
    enclosing = MemberTypes.pathOf(outer, type, locals != null);
    for (Tree member : type.getMembers()) {
      Set<String> outerLocals = locals;
      if (locals == null && !(member instanceof ClassTree)) {
        locals = rules.has(Option.RESOLVED_IMPORTS) ? NamesInScope.variablesIn(member) : Set.of();
      }
      if (rules.has(Option.IMPLIED_MODIFIERS)
          && (type.getKind() == Tree.Kind.INTERFACE
              || type.getKind() == Tree.Kind.ANNOTATION_TYPE)) {
        noteImpliedModifiers(member);
      }
      if (type.getKind() == Tree.Kind.RECORD
          && member instanceof VariableTree field
          && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
        components.add(parameter(field));
      } else if (type.getKind() == Tree.Kind.ENUM && hiddenSyntax.isEnumConstant(member)) {
        constants.add(variable((VariableTree) member, " constant"));
      } else {
        Node node = node(member);
        members.add(order == null ? node : node.with(Places.ORDER + order.get(member)));
      }
      locals = outerLocals;
    }
    enclosing = outer;
    List<Node> body =
        List.of(
            javadoc(type),
            new Node(Node.LIST, null, components),
            new Node(Node.MEMBERS, null, constants),
            isWhole ? members(members) : new Node(Node.MEMBERS, null, members));
    return anyTree(type, type.getKind().name(), new Node(Node.TYPE_BODY, null, body), "getMembers")
        .declaring("type " + type.getSimpleName());
  }

  private void noteImpliedModifiers(Tree memberOfInterface) {
    if (memberOfInterface instanceof MethodTree method) {
      if (!method.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
        impliedModifiers.put(
            method.getModifiers(),
            method.getBody() == null
                ? Set.of(Modifier.PUBLIC, Modifier.ABSTRACT)
                : Set.of(Modifier.PUBLIC));
      }
    } else if (memberOfInterface instanceof VariableTree field) {
      impliedModifiers.put(
          field.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL));
    } else if (memberOfInterface instanceof ClassTree type) {
      impliedModifiers.put(type.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.STATIC));
    }
  }

  private Node modifiers(ModifiersTree modifiers) {
    Set<Modifier> flags = new TreeSet<>(modifiers.getFlags());
    flags.removeAll(impliedModifiers.getOrDefault(modifiers, Set.of()));
    return new Node(
        "MODIFIERS " + flags, modifiers, List.of(annotations(modifiers.getAnnotations())));
  }

  private Node members(List<Node> members) {
    if (rules.has(Option.ANY_MEMBER_ORDER)) {
      members.sort(Comparator.comparing(Node::pairingKey).thenComparingLong(node -> node.hash));
    }
    return new Node(Node.MEMBERS, null, members);
  }

  private Node method(MethodTree method) {
    boolean isCompact = hiddenSyntax.isCompactConstructor(method);
    List<Node> parameters = new ArrayList<>();
    StringJoiner signature = new StringJoiner(",", method.getName() + "(", ")");
    if (!isCompact) {
      for (VariableTree parameter : method.getParameters()) {
        parameters.add(parameter(parameter));
        // By its node, so that two spellings of a type give the same signature.
        signature.add(Long.toString(node(parameter.getType(), NamePosition.TYPE).hash));
      }
    }
    Node head =
        new Node("head", null, List.of(javadoc(method), new Node(Node.LIST, null, parameters)));
    return anyTree(method, isCompact ? "METHOD compact" : "METHOD", head, "getParameters")
        .declaring(signature.toString());
  }

  private Node lambda(LambdaExpressionTree lambda) {
    List<Node> parameters = new ArrayList<>();
    for (VariableTree parameter : lambda.getParameters()) {
      parameters.add(
          hiddenSyntax.saysVar(parameter) ? variable(parameter, " var") : parameter(parameter));
    }
    return anyTree(lambda, "LAMBDA", new Node(Node.LIST, null, parameters), "getParameters");
  }

  private Node parameter(VariableTree parameter) {
    return variable(parameter, hiddenSyntax.isVarargs(parameter) ? " varargs" : "");
  }

  private Node variable(VariableTree variable, String form) {
    return anyTree(variable, "VARIABLE" + form, javadoc(variable))
        .declaring("variable " + variable.getName());
  }

  private Comments comments() {
    if (comments == null) {
      comments = new Comments(file);
    }
    return comments;
  }

  private Node javadoc(Tree declaration) {
    String text = rules.comparesAnyComments() ? file.javadoc(declaration) : null;
    Node javadoc =
        text == null
            ? Node.ABSENT
            : Node.leaf(Places.JAVADOC + text.strip().replaceAll("\\s+", " "), null);
    // The same comments can still document something else, which only the compiler knows.
    return rules.has(Option.COMMENTS)
        ? new Node(Node.COMMENTED, null, List.of(comments().of(declaration), javadoc))
        : javadoc;
  }

  private Node annotation(AnnotationTree annotation) {
    List<Node> arguments = new ArrayList<>();
    // Only a lone argument may leave out its name.
    String unnamed = annotation.getArguments().size() == 1 ? "=value" : "=";
    for (ExpressionTree argument : annotation.getArguments()) {
      arguments.add(
          argument instanceof AssignmentTree named
              ? new Node("=" + named.getVariable(), named, List.of(node(named.getExpression())))
              : new Node(unnamed, argument, List.of(node(argument))));
    }
    arguments.sort(BY_LABEL);
    return new Node(
        "ANNOTATION",
        annotation,
        List.of(
            node(annotation.getAnnotationType(), NamePosition.TYPE),
            new Node(Node.LIST, null, arguments)));
  }

  private Node annotatedType(AnnotatedTypeTree type) {
    return type.getAnnotations().stream().allMatch(this::isIgnored)
        ? node(type.getUnderlyingType(), NamePosition.TYPE)
        : anyTree(type, "ANNOTATED_TYPE", null);
  }

  /** Makes -0x10 equal to -16. The parser joins a minus sign only with a decimal literal. */
  private Node negation(UnaryTree minus) {
    if (minus.getExpression() instanceof LiteralTree literal) {
      if (literal.getValue() instanceof Integer value && value >= 0) {
        return Node.leaf("INT_LITERAL =" + -value, minus);
      } else if (literal.getValue() instanceof Long value && value >= 0) {
        return Node.leaf("LONG_LITERAL =" + -value, minus);
      }
    }
    return anyTree(minus, "UNARY_MINUS", null);
  }

  private Node dotted(ExpressionTree tree, NamePosition position) {
    Deque<CharSequence> parts = new ArrayDeque<>();
    ExpressionTree base = tree;
    while (base instanceof MemberSelectTree select) {
      parts.addFirst(select.getIdentifier());
      base = select.getExpression();
    }
    if (!(base instanceof IdentifierTree first)) {
      return new Node("." + String.join(".", parts), tree, List.of(node(base)));
    }
    parts.addFirst(first.getName());
    String name = String.join(".", parts);
    mentioned.add(first.getName().toString());
    if (rules.has(Option.RESOLVED_IMPORTS)) {
      boolean followsAType = name.endsWith(".class") || name.endsWith(".this");
      name =
          names.resolve(
              name,
              followsAType ? NamePosition.TYPE : position,
              locals == null ? Set.of() : locals,
              enclosing);
    }
    return Node.leaf("name " + name, tree);
  }

  private Node anImport(ImportTree anImport) {
    String flags = anyTree(anImport, "IMPORT", null).label;
    return Node.leaf(anImport.getQualifiedIdentifier() + " " + flags, anImport);
  }

  private boolean matters(ImportTree anImport) {
    String name = anImport.getQualifiedIdentifier().toString();
    boolean servesOnlyIgnoredAnnotations =
        !mentioned.contains(Imports.lastPart(name))
            && rules.ignoredAnnotations().stream()
                .anyMatch(
                    ignored -> ignored.equals(name) || ignored.equals(Imports.lastPart(name)));
    return !servesOnlyIgnoredAnnotations
        && !(rules.has(Option.RESOLVED_IMPORTS) && names.settles(anImport));
  }

  private boolean isIgnored(AnnotationTree annotation) {
    for (String ignored : rules.ignoredAnnotations()) {
      if (names.means(annotation.getAnnotationType().toString(), ignored)) {
        return true;
      }
    }
    return false;
  }
}
