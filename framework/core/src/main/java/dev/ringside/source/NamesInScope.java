package dev.ringside.source;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that the compared files declare or inherit, and that may hide an import or a package.
 * Both sides share one scope, since the expected one may leave declarations out.
 */
final class NamesInScope {
  final KnownTypes known;
  final Set<String> topLevelTypes = new HashSet<>();
  final MemberTypes memberTypes = new MemberTypes();
  final Set<String> fields = new HashSet<>();
  final Set<String> methods = new HashSet<>();

  /** Fields and all other variables, and case labels, which an enum may give their meaning. */
  final Set<String> variables = new HashSet<>();

  boolean importsOnDemand;

  /** Whether a supertype could not be found, and so may bring any member. */
  boolean hasUnknownMembers;

  private final Set<String> innerTypes = new HashSet<>();
  private final SetMultimap<String, String> inheritedTypes = HashMultimap.create();
  private final Set<Class<?>> supertypes = new HashSet<>();

  NamesInScope(ClassLoader loader) {
    known = new KnownTypes(loader);
    inherit(Object.class, "");
  }

  /** The variables that a member declares, at any depth. */
  static Set<String> variablesIn(Tree member) {
    Set<String> names = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        names.add(tree.getName().toString());
        return super.visitVariable(tree, null);
      }
    }.scan(member, null);
    return names;
  }

  void add(ParsedFile file, Imports imports) {
    importsOnDemand |= !imports.onDemand.isEmpty();
    Declared declared = new Declared();
    declared.scan(file.types(), null);
    declared.supertypeNames.addAll(imports.staticOnDemand);
    for (String name : declared.supertypeNames) {
      String first = Imports.firstPart(name);
      Optional<Class<?>> found =
          imports.meaningsOf(name).stream().map(known::find).flatMap(Optional::stream).findFirst();
      found.ifPresent(type -> inherit(type, imports.ownPackage));
      hasUnknownMembers |=
          found.isEmpty() && !topLevelTypes.contains(first) && !innerTypes.contains(first);
    }
  }

  /** Whether a simple name may stand for a nested type or a type variable, other than this type. */
  boolean hidesType(String simple, String qualified) {
    return innerTypes.contains(simple) || inheritsAnother(simple, qualified);
  }

  /** Whether a supertype brings a type of this simple name, other than this type. */
  boolean inheritsAnother(String simple, String qualified) {
    return inheritedTypes.get(simple).stream().anyMatch(other -> !other.equals(qualified));
  }

  /** A type's name as it is written, without its arguments and annotations. */
  static String nameOf(Tree type) {
    if (type instanceof ParameterizedTypeTree generic) {
      return nameOf(generic.getType());
    }
    return type instanceof AnnotatedTypeTree annotated
        ? nameOf(annotated.getUnderlyingType())
        : type.toString();
  }

  private void inherit(@Nullable Class<?> type, String heirsPackage) {
    if (type == null || !supertypes.add(type)) {
      return;
    }
    try {
      boolean isInTheSamePackage =
          type.getName().lastIndexOf('.') + 1 == heirsPackage.length()
              && type.getName().startsWith(heirsPackage);
      addInherited(type.getDeclaredFields(), isInTheSamePackage, fields);
      addInherited(type.getDeclaredMethods(), isInTheSamePackage, methods);
      variables.addAll(fields);
      for (Class<?> member : type.getDeclaredClasses()) {
        if (isInherited(member.getModifiers(), isInTheSamePackage)) {
          inheritedTypes.put(member.getSimpleName(), String.valueOf(member.getCanonicalName()));
        }
      }
    } catch (LinkageError namesAMissingType) {
      hasUnknownMembers = true;
    }
    inherit(type.getSuperclass(), heirsPackage);
    for (Class<?> face : type.getInterfaces()) {
      inherit(face, heirsPackage);
    }
  }

  private static void addInherited(
      Member[] members, boolean isInTheSamePackage, Set<String> names) {
    for (Member member : members) {
      if (isInherited(member.getModifiers(), isInTheSamePackage)) {
        names.add(member.getName());
      }
    }
  }

  private static boolean isInherited(int modifiers, boolean isInTheSamePackage) {
    return Modifier.isPublic(modifiers)
        || Modifier.isProtected(modifiers)
        || (isInTheSamePackage && !Modifier.isPrivate(modifiers));
  }

  private final class Declared extends TreeScanner<@Nullable Void, @Nullable ClassTree> {
    final Set<String> supertypeNames = new HashSet<>();
    private final Set<Tree> members = new HashSet<>();
    private String enclosing = "";

    @Override
    public @Nullable Void visitClass(ClassTree type, @Nullable ClassTree owner) {
      (owner == null ? topLevelTypes : innerTypes).add(type.getSimpleName().toString());
      List<Tree> extended = new ArrayList<>(type.getImplementsClause());
      Optional.ofNullable(type.getExtendsClause()).ifPresent(extended::add);
      extended.forEach(supertype -> supertypeNames.add(nameOf(supertype)));
      if (type.getKind() == Tree.Kind.ENUM) {
        supertypeNames.add(Enum.class.getName());
        methods.add("values");
      }
      for (Tree member : type.getMembers()) {
        if (member instanceof VariableTree field) {
          fields.add(field.getName().toString());
          if (type.getKind() == Tree.Kind.RECORD) {
            methods.add(field.getName().toString());
          }
        }
      }
      members.addAll(type.getMembers());
      String outer = enclosing;
      enclosing = MemberTypes.pathOf(outer, type, owner != null && !members.contains(type));
      if (owner != null) {
        memberTypes.add(type.getSimpleName().toString(), enclosing);
      }
      super.visitClass(type, type);
      enclosing = outer;
      return null;
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable ClassTree owner) {
      if (tree.getClassBody() != null) {
        supertypeNames.add(nameOf(tree.getIdentifier()));
      }
      if (tree.getEnclosingExpression() != null) {
        innerTypes.add(nameOf(tree.getIdentifier())); // In a.new B(), B is a member of a's type.
        memberTypes.addOtherMeaning(nameOf(tree.getIdentifier()));
      }
      return super.visitNewClass(tree, owner);
    }

    @Override
    public @Nullable Void visitCase(CaseTree tree, @Nullable ClassTree owner) {
      tree.getExpressions().stream()
          .filter(IdentifierTree.class::isInstance)
          .forEach(label -> variables.add(label.toString()));
      return super.visitCase(tree, owner);
    }

    @Override
    public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable ClassTree owner) {
      innerTypes.add(tree.getName().toString());
      memberTypes.addOtherMeaning(tree.getName().toString());
      return super.visitTypeParameter(tree, owner);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable ClassTree owner) {
      variables.add(tree.getName().toString());
      return super.visitVariable(tree, owner);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable ClassTree owner) {
      methods.add(tree.getName().toString());
      return super.visitMethod(tree, owner);
    }
  }
}
