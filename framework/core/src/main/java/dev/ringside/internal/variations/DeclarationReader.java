package dev.ringside.internal.variations;

import com.google.common.collect.Streams;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Adds a file's types and members to the model. Local and anonymous classes are left out. */
final class DeclarationReader extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ResolvedFile file;
  private final FixtureModel model;
  private final Elements elements;

  DeclarationReader(ResolvedFile file, FixtureModel model) {
    this.file = file;
    this.model = model;
    this.elements = file.task().getElements();
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    if (!(file.elementAt(getCurrentPath()) instanceof TypeElement type) || !file.isWritten(tree)) {
      return null;
    }
    List<VariableTree> components =
        tree.getMembers().stream()
            .filter(member -> member instanceof VariableTree && file.isWritten(member))
            .map(VariableTree.class::cast)
            .filter(field -> type.getKind() == ElementKind.RECORD && !isStatic(field))
            .toList();
    Span whole = file.spanOf(tree);
    Span rest = file.after(tree, Stream.of(tree.getModifiers()));
    Optional<Span> keyword = file.find(keywordOf(type.getKind()), rest);
    Optional<Span> name = file.find(type.getSimpleName().toString(), rest);
    Stream<Tree> headerParts =
        Streams.concat(
            Stream.of(tree.getModifiers(), tree.getExtendsClause()),
            tree.getTypeParameters().stream(),
            tree.getImplementsClause().stream(),
            components.stream());
    Optional<Span> brace = file.find("{", file.after(tree, headerParts));
    if (keyword.isEmpty() || name.isEmpty() || brace.isEmpty()) {
      return null;
    }
    String qualified = type.getQualifiedName().toString();
    List<? extends Tree> interfaces = tree.getImplementsClause();
    model.types.put(
        qualified,
        new DeclaredType(
            qualified,
            type.getEnclosingElement() instanceof TypeElement outer
                ? model.type(outer.getQualifiedName().toString()).topLevel()
                : qualified,
            elements.getPackageOf(type).getQualifiedName().toString(),
            type.getKind(),
            type.getModifiers().contains(Modifier.PUBLIC),
            file.isWritten(tree.getExtendsClause()),
            !interfaces.isEmpty(),
            annotationsOf(tree.getModifiers(), getCurrentPath()),
            tree.getTypeParameters().stream().map(file::spanOf).toList(),
            whole,
            whole.between(whole.start(), keyword.get().start()),
            keyword.get(),
            whole.between(
                name.get().end(),
                (interfaces.isEmpty() ? brace.get() : file.spanOf(interfaces.get(0))).start()),
            whole.between(brace.get().end(), whole.end() - 1)));
    for (Tree member : tree.getMembers()) {
      TreePath path = new TreePath(getCurrentPath(), member);
      if (member instanceof ClassTree) {
        scan(member, null);
      } else if (member instanceof MethodTree method && file.isWritten(method)) {
        addMethod(method, path, type);
      } else if (member instanceof VariableTree field && components.contains(field)) {
        addVariable(field, path, Member.Kind.COMPONENT, type, components);
      } else if (member instanceof VariableTree field && file.isWritten(field)) {
        boolean isConstant = isStatic(field) || type.getKind().isInterface();
        addVariable(
            field, path, isConstant ? Member.Kind.CONSTANT : Member.Kind.FIELD, type, List.of());
      }
    }
    return null;
  }

  private void addMethod(MethodTree tree, TreePath path, TypeElement owner) {
    List<? extends VariableTree> parameters =
        tree.getParameters().stream()
            .filter(one -> file.isWritten(one) && file.spanOf(tree).holds(file.spanOf(one)))
            .toList();
    boolean isConstructor = tree.getReturnType() == null;
    if (!isConstructor && file.elementAt(path) instanceof ExecutableElement method) {
      String name = tree.getName().toString();
      Member.Value value = null;
      if (parameters.isEmpty() && !tree.getReturnType().toString().equals("void")) {
        value = valueOf(method.getReturnType(), tree.getReturnType(), null);
      } else if (parameters.size() == 1 && setsAValue(method, owner)) {
        value = valueOf(method.getParameters().get(0).asType(), parameters.get(0).getType(), null);
      } else if (!tree.getReturnType().toString().equals("void")
          && !returnsItsOwner(method, owner)) {
        value = valueOf(method.getReturnType(), tree.getReturnType(), null);
      }
      model.members.add(
          new Member(
              name,
              parameters.isEmpty() ? Member.Kind.GETTER : Member.Kind.METHOD,
              owner.getQualifiedName().toString(),
              annotationsOf(tree.getModifiers(), path),
              argumentsOf(method),
              overriddenBy(method, owner),
              file.spanOf(tree),
              value,
              List.of()));
    }
    for (VariableTree parameter : parameters) {
      addVariable(
          parameter,
          new TreePath(path, parameter),
          Member.Kind.PARAMETER,
          owner,
          isConstructor ? parameters : List.of());
    }
    if (isConstructor) {
      model.constructorAnnotations.putAll(
          owner.getQualifiedName().toString(), annotationsOf(tree.getModifiers(), path));
    }
  }

  private static boolean setsAValue(ExecutableElement method, TypeElement owner) {
    return method.getSimpleName().toString().startsWith("set") || returnsItsOwner(method, owner);
  }

  private static boolean returnsItsOwner(ExecutableElement method, TypeElement owner) {
    return method.getReturnType().toString().equals(owner.asType().toString());
  }

  private void addVariable(
      VariableTree tree,
      TreePath path,
      Member.Kind kind,
      TypeElement owner,
      List<? extends VariableTree> list) {
    if (file.elementAt(path) instanceof VariableElement variable) {
      model.members.add(
          new Member(
              tree.getName().toString(),
              kind,
              owner.getQualifiedName().toString(),
              annotationsOf(tree.getModifiers(), path),
              argumentsOf(variable),
              Member.Overrides.NOTHING,
              file.spanOf(tree),
              kind == Member.Kind.CONSTANT || hasBracketsAfterItsName(tree)
                  ? null
                  : valueOf(variable.asType(), tree.getType(), tree.getInitializer()),
              list.stream().map(file::spanOf).toList()));
    }
  }

  /** The name then lies within the type, which cannot be replaced alone. */
  private boolean hasBracketsAfterItsName(VariableTree tree) {
    return tree.getType() instanceof ArrayTypeTree type
        && file.isWritten(type)
        && file.find(tree.getName().toString(), file.spanOf(type)).isPresent();
  }

  private Member.@Nullable Value valueOf(TypeMirror type, Tree tree, @Nullable Tree initializer) {
    return file.isWritten(tree)
        ? new Member.Value(
            type.toString(),
            file.spanOf(tree),
            initializer == null ? null : file.spanOf(initializer))
        : null;
  }

  /** From the tree, since a record component's field has only those that may stand on a field. */
  private Set<String> annotationsOf(ModifiersTree modifiers, TreePath owner) {
    Set<String> names = new TreeSet<>();
    for (AnnotationTree annotation : modifiers.getAnnotations()) {
      if (file.elementAt(new TreePath(owner, annotation.getAnnotationType()))
          instanceof TypeElement type) {
        names.add(type.getQualifiedName().toString());
      }
    }
    return names;
  }

  private static List<String> argumentsOf(Element element) {
    return element.getAnnotationMirrors().stream()
        .flatMap(annotation -> annotation.getElementValues().values().stream())
        .map(value -> String.valueOf(value.getValue()))
        .toList();
  }

  private Member.Overrides overriddenBy(ExecutableElement method, TypeElement owner) {
    Member.Overrides found = Member.Overrides.NOTHING;
    Types types = file.task().getTypes();
    Deque<TypeMirror> above = new ArrayDeque<>(types.directSupertypes(owner.asType()));
    Set<Element> seen = new HashSet<>();
    while (!above.isEmpty()) {
      if (types.asElement(above.remove()) instanceof TypeElement type && seen.add(type)) {
        above.addAll(types.directSupertypes(type.asType()));
        if (ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(other -> elements.overrides(method, other, owner))) {
          if (Trees.instance(file.task()).getTree(type) == null) {
            return Member.Overrides.A_LIBRARY;
          }
          found = Member.Overrides.THE_FIXTURE;
        }
      }
    }
    return found;
  }

  private static boolean isStatic(VariableTree field) {
    return field.getModifiers().getFlags().contains(Modifier.STATIC);
  }

  private static String keywordOf(ElementKind kind) {
    return kind.isInterface() ? "interface" : kind.name().toLowerCase(Locale.ROOT);
  }
}
