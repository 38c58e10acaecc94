package dev.ringside.internal.engine.javac;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.ringside.internal.recording.RecordedClass;
import dev.ringside.internal.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Notes the source of each class that javac compiles, and whose constants it inlines. */
final class ClassTracer implements TaskListener {
  private final JavacTask task;
  private final Workspace workspace;
  private final Map<String, String> sources = new LinkedHashMap<>();
  private final SetMultimap<String, String> constantsUsed = HashMultimap.create();
  private final SetMultimap<String, String> constantsPassedOn = HashMultimap.create();

  /** The class that a tree is in, and whether the tree gives one of its constants the value. */
  private record User(String className, boolean passesOn) {}

  ClassTracer(JavacTask task, Workspace workspace) {
    this.task = task;
    this.workspace = workspace;
  }

  List<RecordedClass> classes() {
    return sources.entrySet().stream()
        .map(one ->
            new RecordedClass(
                one.getKey(),
                one.getValue(),
                constantsUsed.get(one.getKey()),
                constantsPassedOn.get(one.getKey())))
        .toList();
  }

  @Override
  public void finished(TaskEvent event) {
    boolean isAnalyzed = event.getKind() == TaskEvent.Kind.ANALYZE;
    if (!isAnalyzed && event.getKind() != TaskEvent.Kind.GENERATE) {
      return;
    }
    String source = pathOf(event.getSourceFile().getName());
    boolean isInfo = source.endsWith("-info.java");
    String name =
        isInfo
            ? source.substring(0, source.lastIndexOf('.')).replace('/', '.')
            : nameOf(event.getTypeElement());
    sources.put(name, source);
    if (isAnalyzed) {
      TreePath unit = new TreePath(event.getCompilationUnit());
      if (isInfo) {
        new ConstantScanner().scan(unit, new User(name, true));
        return;
      }
      // The other classes of the file are not analysed yet, or have lost their constants already.
      for (Tree type : event.getCompilationUnit().getTypeDecls()) {
        if (type instanceof ClassTree tree
            && event.getTypeElement().getSimpleName().contentEquals(tree.getSimpleName())) {
          new ConstantScanner().scan(new TreePath(unit, type), new User(name, false));
        }
      }
    }
  }

  private String pathOf(String fileName) {
    return Workspace.relative(workspace.inputs(), fileName)
        .or(() -> Workspace.relative(workspace.sourceOutput(), fileName))
        .orElse(fileName);
  }

  private String nameOf(TypeElement type) {
    return task.getElements().getBinaryName(type).toString();
  }

  private final class ConstantScanner extends TreePathScanner<@Nullable Void, User> {
    private final Trees trees = Trees.instance(task);

    @Override
    public @Nullable Void visitClass(ClassTree tree, User outer) {
      return super.visitClass(
          tree,
          trees.getElement(getCurrentPath()) instanceof TypeElement type
              ? new User(nameOf(type), false)
              : outer);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, User user) {
      Set<Modifier> flags = tree.getModifiers().getFlags();
      boolean mayBeAConstant =
          flags.containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
              && !flags.contains(Modifier.PRIVATE)
              && tree.getInitializer() != null
              && !(tree.getInitializer() instanceof MethodInvocationTree);
      return super.visitVariable(tree, mayBeAConstant ? new User(user.className(), true) : user);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, User user) {
      noteIfConstant(user);
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, User user) {
      noteIfConstant(user);
      return super.visitMemberSelect(tree, user);
    }

    private void noteIfConstant(User user) {
      if (trees.getElement(getCurrentPath()) instanceof VariableElement variable
          && variable.getEnclosingElement() instanceof TypeElement owner
          && variable.getConstantValue() != null) {
        constantsUsed.put(user.className(), nameOf(owner));
        if (user.passesOn()) {
          constantsPassedOn.put(user.className(), nameOf(owner));
        }
      }
    }
  }
}
