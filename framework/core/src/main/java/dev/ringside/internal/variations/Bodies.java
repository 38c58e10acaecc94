package dev.ringside.internal.variations;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Empties a fixture's methods. Processors see only declarations, and it is in bodies that a fixture
 * mostly uses its generated code, which a variation would break.
 */
final class Bodies extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ResolvedFile file;
  private final Edits edits;

  private Bodies(ResolvedFile file, Edits edits) {
    this.file = file;
    this.edits = edits;
  }

  static Edits removalFrom(List<ResolvedFile> files) {
    Edits edits = new Edits();
    files.forEach(file -> new Bodies(file, edits).scan(file.unit(), null));
    return edits;
  }

  @Override
  public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
    BlockTree body = method.getBody();
    if (file.isWritten(body) && body.getStatements().stream().anyMatch(file::isWritten)) {
      Span span = file.spanOf(body);
      StatementTree first = body.getStatements().get(0);
      if (method.getReturnType() == null && file.isWritten(first) && callsAConstructor(first)) {
        edits.replace(span.between(file.spanOf(first).end(), span.end()), " throw null; }");
      } else {
        boolean isVoid = String.valueOf(method.getReturnType()).equals("void");
        edits.replace(span, isVoid ? "{}" : "{ throw null; }");
      }
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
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

  private static boolean callsAConstructor(StatementTree statement) {
    return statement instanceof ExpressionStatementTree expression
        && expression.getExpression() instanceof MethodInvocationTree call
        && call.getMethodSelect().toString().matches("this|(.*\\.)?super");
  }
}
