package dev.ringside.source;

import static dev.ringside.source.FileIndex.lastName;

import com.google.common.collect.Sets;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one initialiser may read and change. It follows the code of the same file. A call that leads
 * out of the file may change any outside state, unless it is known to be harmless.
 */
final class Effects extends TreeScanner<@Nullable Void, Effects.Use> {
  /** What is done with an expression. */
  enum Use {
    /** Its value is only stored. */
    KEPT,
    /** What it holds may be read, and its code may be run. */
    OPENED,
    ASSIGNED
  }

  /** Stands for the contents of all objects, and for the fields of other files. */
  private static final String OTHER_STATE = "<state>";

  /** Code to look at, and the type whose new instance it sets up, if it does. */
  private record Visit(Tree code, Use use, @Nullable ClassTree constructed) {}

  final Set<String> used = new HashSet<>();
  final Set<String> changed = new HashSet<>();

  private final FileIndex file;
  private final ClassTree owner;
  private final Set<Visit> seen = new HashSet<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();
  private final Set<ClassTree> loaded = Sets.newIdentityHashSet();
  private final Set<ClassTree> instantiated = Sets.newIdentityHashSet();
  private @Nullable ClassTree constructed;

  private Effects(FileIndex file, ClassTree owner) {
    this.file = file;
    this.owner = owner;
    loaded.add(owner);
  }

  static Effects of(Tree member, ClassTree owner, FileIndex file) {
    Effects effects = new Effects(file, owner);
    if (member instanceof BlockTree) {
      effects.note(OTHER_STATE, Use.ASSIGNED);
    } else if (member instanceof VariableTree field
        && field.getInitializer() != null
        && file.fields.contains(field.getName().toString())) {
      effects.note(field.getName().toString(), Use.ASSIGNED);
    }
    effects.runInitialiser(member, null);
    // A queue, since a chain of calls can be longer than the stack is deep.
    for (Visit next = effects.waiting.poll(); next != null; next = effects.waiting.poll()) {
      effects.constructed = next.constructed();
      effects.scan(next.code(), next.use());
    }
    return effects;
  }

  /** A record pattern calls the accessors. JDK 17 has no type for its tree. */
  @Override
  public @Nullable Void scan(@Nullable Tree tree, Use use) {
    if (tree != null && tree.getKind().name().equals("DECONSTRUCTION_PATTERN")) {
      String record = Imports.lastPart(tree.toString().replaceFirst("(?s)\\s*[<(].*", ""));
      file.types.get(record).forEach(this::runMethods);
      note(OTHER_STATE, file.types.containsKey(record) ? Use.OPENED : Use.ASSIGNED);
    }
    return super.scan(tree, use);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, Use use) {
    useName(lastName(tree), use);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, Use use) {
    String name = lastName(tree);
    String qualifier = lastName(tree.getExpression());
    if (name.equals("class")) {
      return null;
    }
    if (!name.equals("length") || file.fields.contains(name)) {
      useName(name, use);
      if (!isOfThisFile(qualifier) && !file.types.containsKey(name)) {
        useOutsideField(name, use);
      }
    }
    boolean followsAPackage = isCapitalised(name) && !isCapitalised(qualifier);
    return followsAPackage && !qualifier.isEmpty() ? null : scan(tree.getExpression(), Use.KEPT);
  }

  @Override
  public @Nullable Void visitArrayAccess(ArrayAccessTree tree, Use use) {
    note(OTHER_STATE, use);
    scan(tree.getExpression(), use == Use.OPENED ? use : Use.KEPT);
    return scan(tree.getIndex(), Use.KEPT);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, Use use) {
    if (!isFieldOfTheNewInstance(tree.getVariable())) {
      scan(tree.getVariable(), Use.ASSIGNED);
    }
    return scan(tree.getExpression(), use);
  }

  @Override
  public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree tree, Use use) {
    scan(tree.getVariable(), Use.ASSIGNED);
    return scan(tree.getExpression(), Use.OPENED);
  }

  @Override
  public @Nullable Void visitUnary(UnaryTree tree, Use use) {
    boolean assigns = tree.getKind().name().endsWith("CREMENT");
    return scan(tree.getExpression(), assigns ? Use.ASSIGNED : Use.KEPT);
  }

  /** Joining an object to a string reads what it holds. */
  @Override
  public @Nullable Void visitBinary(BinaryTree tree, Use use) {
    for (Tree operand : new Tree[] {tree.getLeftOperand(), tree.getRightOperand()}) {
      scan(operand, file.objectFields.contains(lastName(operand)) ? Use.OPENED : Use.KEPT);
    }
    return null;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, Use use) {
    Tree callee = tree.getMethodSelect();
    String name = lastName(callee);
    Tree receiver = callee instanceof MemberSelectTree select ? select.getExpression() : null;
    boolean isDeclaredHere =
        receiver == null ? file.methods.containsKey(name) : isOfThisFile(lastName(receiver));
    if (!isDeclaredHere && isAName(callee) && file.harmless.isFactory(callee.toString())) {
      return scan(tree.getArguments(), HarmlessCalls.keepsItsArguments(name) ? use : Use.OPENED);
    }
    if (!name.equals("this") && !name.equals("super")) { // All constructors are followed anyway.
      call(receiver, name);
    }
    return scan(tree.getArguments(), Use.OPENED);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, Use use) {
    instantiate(tree.getIdentifier(), use);
    if (tree.getClassBody() != null) {
      instantiate(tree.getClassBody(), use);
    }
    scan(tree.getEnclosingExpression(), Use.OPENED);
    return scan(tree.getArguments(), Use.OPENED);
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, Use use) {
    return use == Use.OPENED ? scan(tree.getBody(), use) : null;
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, Use use) {
    if (use != Use.OPENED) {
      scan(tree.getQualifierExpression(), use);
    } else if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
      instantiate(tree.getQualifierExpression(), use);
    } else {
      call(tree.getQualifierExpression(), tree.getName().toString());
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree local, Use use) {
    return scan(local.getInitializer(), use);
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree tree, Use use) {
    return null;
  }

  private void useName(String name, Use use) {
    if (name.equals("this") && use == Use.OPENED && constructed == null) {
      runMethods(owner);
      owner.getMembers().stream()
          .filter(VariableTree.class::isInstance)
          .forEach(field -> useName(((VariableTree) field).getName().toString(), Use.KEPT));
    }
    file.types.get(name).forEach(this::load);
    if (file.fields.contains(name)) {
      note(name, use);
    }
    if (use == Use.OPENED && file.objectFields.contains(name)) {
      note(OTHER_STATE, use);
      file.values.get(name).forEach(value -> follow(value, use, null));
    }
    if (!file.variables.contains(name) && !isOfThisFile(name)) {
      useOutsideField(name, use);
    }
  }

  /** A name with a capital is taken for a type or a constant, which only its content can change. */
  private void useOutsideField(String name, Use use) {
    if (use != Use.KEPT || !isCapitalised(name)) {
      note(OTHER_STATE, use);
    }
  }

  private void call(@Nullable Tree receiver, String method) {
    boolean staysInTheFile = receiver == null || isOfThisFile(lastName(receiver));
    scan(receiver, staysInTheFile ? Use.KEPT : Use.OPENED);
    if (!staysInTheFile || !file.methods.containsKey(method)) {
      note(OTHER_STATE, Use.ASSIGNED);
    }
    for (MethodTree overload : file.methods.get(method)) {
      if (overload.getBody() == null) {
        note(OTHER_STATE, Use.ASSIGNED);
      }
      follow(overload.getBody(), Use.OPENED, null);
    }
  }

  private void instantiate(Tree typeName, Use use) {
    String name = NamesInScope.nameOf(typeName);
    String simple = Imports.lastPart(name);
    file.types.get(simple).forEach(type -> instantiate(type, use));
    if (!file.types.containsKey(simple) && !file.harmless.isConstructorOf(name)) {
      note(OTHER_STATE, Use.ASSIGNED);
    }
  }

  private void instantiate(ClassTree type, Use use) {
    if (use == Use.OPENED) {
      runMethods(type);
    }
    if (!instantiated.add(type)) {
      return;
    }
    load(type);
    if (type.getExtendsClause() != null) {
      instantiate(type.getExtendsClause(), use);
    }
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getReturnType() == null) {
        follow(method.getBody(), Use.OPENED, type);
      } else if (!FileIndex.isStatic(member, type)) {
        runInitialiser(member, type);
      }
    }
  }

  /** The first use of a type runs its static initialisers, and those of its superclass. */
  private void load(ClassTree type) {
    if (loaded.add(type)) {
      type.getMembers().stream()
          .filter(member -> FileIndex.isStatic(member, type))
          .forEach(member -> runInitialiser(member, null));
      follow(type.getExtendsClause(), Use.KEPT, null);
    }
  }

  private void runInitialiser(Tree member, @Nullable ClassTree ofNewInstance) {
    if (member instanceof VariableTree field) {
      follow(field.getInitializer(), Use.KEPT, ofNewInstance);
    } else if (member instanceof BlockTree) {
      follow(member, Use.OPENED, ofNewInstance);
    }
  }

  private void runMethods(ClassTree type) {
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getReturnType() != null) {
        follow(method.getBody(), Use.OPENED, null);
      }
    }
  }

  private void follow(@Nullable Tree code, Use use, @Nullable ClassTree ofNewInstance) {
    if (code != null && seen.add(new Visit(code, use, ofNewInstance))) {
      waiting.add(new Visit(code, use, ofNewInstance));
    }
  }

  private void note(String state, Use use) {
    used.add(state);
    if (use == Use.ASSIGNED) {
      changed.add(state);
    }
  }

  /** No other initialiser can see such a field yet. */
  private boolean isFieldOfTheNewInstance(Tree variable) {
    ClassTree type = constructed;
    if (variable instanceof MemberSelectTree select) {
      return type != null && select.getExpression().toString().equals("this");
    }
    return type != null
        && type.getMembers().stream()
            .anyMatch(member ->
                member instanceof VariableTree field
                    && field.getName().contentEquals(lastName(variable))
                    && !FileIndex.isStatic(field, type));
  }

  private boolean isOfThisFile(String qualifier) {
    return qualifier.equals("this") || (!qualifier.isEmpty() && file.types.containsKey(qualifier));
  }

  private static boolean isAName(Tree tree) {
    return tree instanceof MemberSelectTree select
        ? isAName(select.getExpression())
        : tree instanceof IdentifierTree;
  }

  private static boolean isCapitalised(String name) {
    return !name.isEmpty() && Character.isUpperCase(name.codePointAt(0));
  }
}
