package dev.ringside.source;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** What one file declares at any depth, by simple name. A name stands for all that have it. */
final class FileIndex {
  final ListMultimap<String, ClassTree> types = ArrayListMultimap.create();
  final ListMultimap<String, MethodTree> methods = ArrayListMultimap.create();
  final Set<String> variables = new HashSet<>();

  /** The fields, but for the constants that the compiler puts in place. */
  final Set<String> fields = new HashSet<>();

  /** The fields whose value may be an object that changes or holds code. */
  final Set<String> objectFields = new HashSet<>();

  /** All that is ever assigned to a variable. */
  final ListMultimap<String, Tree> values = ArrayListMultimap.create();

  final HarmlessCalls harmless;

  FileIndex(ParsedFile file) {
    harmless = new HarmlessCalls(new Imports(file.unit()));
    new Reader().scan(file.types(), null);
  }

  static boolean isStatic(Tree member, ClassTree owner) {
    return member instanceof BlockTree block
        ? block.isStatic()
        : member instanceof VariableTree field && has(field, Modifier.STATIC, owner);
  }

  /** The last part of a simple or qualified name, or empty for any other tree. */
  static String lastName(Tree tree) {
    if (tree instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return tree instanceof IdentifierTree name ? name.getName().toString() : "";
  }

  private static boolean has(VariableTree field, Modifier impliedByInterfaces, ClassTree owner) {
    return owner.getKind() == Tree.Kind.INTERFACE
        || owner.getKind() == Tree.Kind.ANNOTATION_TYPE
        || field.getModifiers().getFlags().contains(impliedByInterfaces);
  }

  private final class Reader extends TreeScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
      types.put(type.getSimpleName().toString(), type);
      for (Tree member : type.getMembers()) {
        if (member instanceof MethodTree method) {
          methods.put(method.getName().toString(), method);
        } else if (member instanceof VariableTree field) {
          add(field, type);
        }
      }
      return super.visitClass(type, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
      variables.add(variable.getName().toString());
      if (variable.getInitializer() != null) {
        values.put(variable.getName().toString(), variable.getInitializer());
      }
      return super.visitVariable(variable, null);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
      values.put(lastName(assignment.getVariable()), assignment.getExpression());
      return super.visitAssignment(assignment, null);
    }

    private void add(VariableTree field, ClassTree owner) {
      String name = field.getName().toString();
      boolean isPlain =
          field.getType() instanceof PrimitiveTypeTree
              || lastName(field.getType()).equals("String");
      if (!isPlain) {
        objectFields.add(name);
      }
      if (!isPlain
          || !has(field, Modifier.FINAL, owner)
          || !(field.getInitializer() instanceof LiteralTree)) {
        fields.add(name);
      }
    }
  }
}
