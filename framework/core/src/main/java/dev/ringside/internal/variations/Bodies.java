package dev.ringside.internal.variations;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Empties a fixture's methods and initialisers. Processors see only declarations, and it is in
 * bodies that a fixture mostly uses its generated code, which a variation would break.
 */
final class Bodies extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ResolvedFile file;
  private final Edits edits;

  private final boolean alsoInSignatures;

  private Bodies(ResolvedFile file, Edits edits, boolean alsoInSignatures) {
    this.file = file;
    this.edits = edits;
    this.alsoInSignatures = alsoInSignatures;
  }

  /**
   * @param alsoInSignatures whether members of generated types become members of type Object
   */
  static Edits removalFrom(List<ResolvedFile> files, boolean alsoInSignatures) {
    Edits edits = new Edits();
    files.forEach(file -> new Bodies(file, edits, alsoInSignatures).scan(file.unit(), null));
    return edits;
  }

  @Override
  public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
    if (tree.isStatic() && namesGeneratedCode(tree.getQualifiedIdentifier())) {
      edits.remove(file.spanOf(tree));
    }
    return null;
  }

  /** An initialiser must be able to end, and this one counts as setting every final field. */
  @Override
  public @Nullable Void visitBlock(BlockTree block, @Nullable Void unused) {
    if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree && file.isWritten(block)) {
      edits.replace(
          file.spanOf(block), (block.isStatic() ? "static " : "") + "{ if (true) throw null; }");
    }
    return null;
  }

  /** That of an enum constant. Others are in code that goes anyway. */
  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    zeroArguments(tree.getArguments(), file.elementAt(getCurrentPath()));
    return scan(tree.getClassBody(), null);
  }

  @Override
  public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
    eraseIfGenerated(method.getReturnType());
    method.getParameters().forEach(parameter -> eraseIfGenerated(parameter.getType()));
    BlockTree body = method.getBody();
    if (file.isWritten(body) && body.getStatements().stream().anyMatch(file::isWritten)) {
      Span span = file.spanOf(body);
      StatementTree first = body.getStatements().get(0);
      if (method.getReturnType() == null && file.isWritten(first) && callsAConstructor(first)) {
        edits.replace(span.between(file.spanOf(first).end(), span.end()), " throw null; }");
        MethodInvocationTree call =
            (MethodInvocationTree) ((ExpressionStatementTree) first).getExpression();
        zeroArguments(
            call.getArguments(),
            file.elementAt(TreePath.getPath(getCurrentPath(), call.getMethodSelect())));
      } else {
        boolean isVoid = String.valueOf(method.getReturnType()).equals("void");
        edits.replace(span, isVoid ? "{}" : "{ throw null; }");
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
    eraseIfGenerated(variable.getType());
    if (file.elementAt(getCurrentPath()) instanceof VariableElement field
        && field.getKind() == ElementKind.FIELD
        && field.getConstantValue() == null
        && file.isWritten(variable.getInitializer())
        && !(variable.getInitializer() instanceof LiteralTree)) {
      edits.replace(file.spanOf(variable.getInitializer()), zeroOf(field.asType().toString()));
    }
    return super.visitVariable(variable, null);
  }

  /** A value that a variable of this type can have. */
  static String zeroOf(String type) {
    return type.matches("(.* )?boolean")
        ? "false"
        : type.matches("(.* )?(byte|short|char|int|long|float|double)") ? "0" : "null";
  }

  private void zeroArguments(List<? extends Tree> arguments, @Nullable Element constructor) {
    List<? extends Element> parameters =
        constructor instanceof ExecutableElement called ? called.getParameters() : List.of();
    for (int i = 0; i < arguments.size(); i++) {
      if (namesGeneratedCode(arguments.get(i))) {
        edits.replace(
            file.spanOf(arguments.get(i)),
            zeroOf(i < parameters.size() ? parameters.get(i).asType().toString() : ""));
      }
    }
  }

  private void eraseIfGenerated(@Nullable Tree type) {
    if (alsoInSignatures && type != null && file.isWritten(type) && namesGeneratedCode(type)) {
      edits.replace(file.spanOf(type), "Object");
    }
  }

  /** No processor has run, so what they generate is unresolved. */
  private boolean namesGeneratedCode(Tree part) {
    Boolean found =
        new TreePathScanner<@Nullable Boolean, @Nullable Void>() {
          @Override
          public Boolean visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
            return isUnresolved(getCurrentPath());
          }

          @Override
          public Boolean visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
            return isUnresolved(getCurrentPath())
                || Boolean.TRUE.equals(super.visitMemberSelect(tree, null));
          }

          @Override
          public Boolean reduce(@Nullable Boolean one, @Nullable Boolean other) {
            return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
          }
        }.scan(TreePath.getPath(getCurrentPath(), part), null);
    return Boolean.TRUE.equals(found);
  }

  private boolean isUnresolved(TreePath name) {
    return file.elementAt(name) instanceof TypeElement type
        && type.asType().getKind() == TypeKind.ERROR;
  }

  private static boolean callsAConstructor(StatementTree statement) {
    return statement instanceof ExpressionStatementTree expression
        && expression.getExpression() instanceof MethodInvocationTree call
        && call.getMethodSelect().toString().matches("this|(.*\\.)?super");
  }
}
