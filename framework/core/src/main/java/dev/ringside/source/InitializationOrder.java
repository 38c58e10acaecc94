package dev.ringside.source;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether reordering a type's initialisers can change what they do. For each field that an
 * initialiser uses, it counts the earlier ones that may have changed that field. Orders with the
 * same counts do the same.
 */
final class InitializationOrder {
  /** Stands for all that blocks and inherited methods may change. */
  private static final String OTHER_STATE = "<state>";

  private static final String CONSTRUCTOR = "<init>";

  private final ClassTree type;
  private final Set<String> fields = new HashSet<>(Set.of(OTHER_STATE));
  private final ListMultimap<String, MethodTree> methods = ArrayListMultimap.create();
  private final Multiset<String> staticChanges = HashMultiset.create();
  private final Multiset<String> instanceChanges = HashMultiset.create();

  InitializationOrder(ClassTree type) {
    this.type = type;
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree field) {
        fields.add(field.getName().toString());
      } else if (member instanceof MethodTree method) {
        methods.put(method.getName().toString(), method);
      }
    }
  }

  /** The counts for the next member. It must be asked for each, in the order of the source. */
  String next(Tree member) {
    Uses uses = new Uses();
    boolean isStatic = false;
    if (member instanceof VariableTree field && field.getInitializer() != null) {
      isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC);
      uses.note(field.getName().toString(), true);
      uses.scan(field.getInitializer(), false);
    } else if (member instanceof BlockTree block) {
      isStatic = block.isStatic();
      uses.note(OTHER_STATE, true);
      uses.scan(block, false);
    }
    Multiset<String> changes = isStatic ? staticChanges : instanceChanges;
    Map<String, Integer> counts = new TreeMap<>();
    uses.all.stream().filter(changes::contains).forEach(f -> counts.put(f, changes.count(f)));
    changes.addAll(uses.changed);
    return counts.toString();
  }

  /** Follows calls into the type's own methods. The argument says whether a name may be changed. */
  private final class Uses extends TreeScanner<@Nullable Void, Boolean> {
    final Set<String> all = new HashSet<>();
    final Set<String> changed = new HashSet<>();
    private final Set<String> followed = new HashSet<>();

    void note(String name, boolean changes) {
      if (fields.contains(name)) {
        all.add(name);
        if (changes) {
          changed.add(name);
        }
      }
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, Boolean changes) {
      note(tree.getName().toString(), changes);
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, Boolean changes) {
      if (isOwn(tree.getExpression())) {
        note(tree.getIdentifier().toString(), changes);
      }
      return scan(tree.getExpression(), changes);
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree tree, Boolean changes) {
      scan(tree.getVariable(), true);
      return scan(tree.getExpression(), changes);
    }

    @Override
    public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree tree, Boolean changes) {
      scan(tree.getVariable(), true);
      return scan(tree.getExpression(), changes);
    }

    @Override
    public @Nullable Void visitUnary(UnaryTree tree, Boolean changes) {
      return scan(tree.getExpression(), changes || tree.getKind().name().endsWith("CREMENT"));
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, Boolean changes) {
      if (!(tree.getMethodSelect() instanceof MemberSelectTree select)) {
        follow(tree.getMethodSelect().toString());
      } else if (isOwn(select.getExpression())) {
        follow(select.getIdentifier().toString());
      } else {
        scan(select.getExpression(), true);
      }
      return scan(tree.getArguments(), false);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, Boolean changes) {
      if (isOwn(tree.getIdentifier()) && methods.containsKey(CONSTRUCTOR)) {
        follow(CONSTRUCTOR);
      }
      return super.visitNewClass(tree, false);
    }

    private void follow(String method) {
      if (!methods.containsKey(method)) {
        note(OTHER_STATE, true);
      } else if (followed.add(method)) {
        methods.get(method).forEach(overload -> scan(overload.getBody(), false));
      }
    }

    private boolean isOwn(Tree qualifier) {
      return qualifier instanceof IdentifierTree name
          && (name.getName().contentEquals("this")
              || name.getName().contentEquals(type.getSimpleName()));
    }
  }
}
