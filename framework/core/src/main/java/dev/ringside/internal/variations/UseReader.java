package dev.ringside.internal.variations;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.internal.variations.FixtureModel.Form;
import dev.ringside.internal.variations.FixtureModel.Import;
import dev.ringside.internal.variations.FixtureModel.JavaFile;
import dev.ringside.internal.variations.FixtureModel.NameUse;
import dev.ringside.internal.variations.FixtureModel.TypeUse;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds every name in a file, with what it refers to. */
final class UseReader extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ResolvedFile file;
  private final FixtureModel model;
  private final Elements elements;
  private final Set<TypeUse> typeUses = new LinkedHashSet<>();
  private final Set<NameUse> memberUses = new LinkedHashSet<>();
  private final Set<NameUse> variableUses = new LinkedHashSet<>();

  UseReader(ResolvedFile file, FixtureModel model) {
    this.file = file;
    this.model = model;
    this.elements = file.task().getElements();
  }

  JavaFile read() {
    CompilationUnitTree unit = file.unit();
    scan(unit, null);
    List<Import> imports = new ArrayList<>();
    for (ImportTree one : unit.getImports()) {
      String name = one.getQualifiedIdentifier().toString();
      Span whole = file.spanOf(one);
      imports.add(
          isOfAModule(whole)
              ? new Import(whole, "module " + name, true)
              : new Import(whole, name.replace(".*", ""), name.endsWith("*")));
    }
    PackageTree clause = unit.getPackage();
    return new JavaFile(
        file.source(),
        clause == null ? "" : clause.getPackageName().toString(),
        clause == null
            ? new Span(file.source().path(), 0, 0)
            : file.after(clause, clause.getAnnotations().stream()),
        imports,
        List.copyOf(typeUses),
        List.copyOf(memberUses),
        List.copyOf(variableUses));
  }

  /** The trees of JDK 17 cannot say so. A package may be called "module" too. */
  private boolean isOfAModule(Span anImport) {
    List<String> words = new ArrayList<>();
    for (JavaTokens tokens = new JavaTokens(file.textOf(anImport)); tokens.nextCode(); ) {
      words.add(tokens.token());
    }
    return words.get(1).equals("module") && !words.get(2).equals(".");
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    if (file.isWritten(tree)) {
      add(file.spanOf(tree), tree.getName(), Form.SIMPLE);
    }
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    if (!file.isWritten(tree)) {
      return null;
    }
    if (file.elementAt(getCurrentPath()) instanceof TypeElement type
        && type.asType().getKind() != TypeKind.ERROR
        && type.getNestingKind() == NestingKind.TOP_LEVEL
        && type.getSimpleName().equals(tree.getIdentifier())) {
      addType(file.spanOf(tree), type, Form.WITH_PACKAGE);
      return null;
    }
    addAfter(tree, tree.getIdentifier(), Stream.of(tree.getExpression()));
    return super.visitMemberSelect(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    addAfter(tree, tree.getName(), Stream.of(tree.getQualifierExpression()));
    return super.visitMemberReference(tree, null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    addAfter(tree, tree.getSimpleName(), Stream.of(tree.getModifiers()));
    return super.visitClass(tree, null);
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
    if (!file.isWritten(tree)) {
      return null;
    }
    if (tree.getReturnType() != null) {
      addAfter(tree, tree.getName(), Stream.of(tree.getReturnType()));
    } else if (file.elementAt(getCurrentPath().getParentPath()) instanceof TypeElement type) {
      file.find(type.getSimpleName().toString(), file.after(tree, Stream.of(tree.getModifiers())))
          .ifPresent(name -> addType(name, type, Form.BARE));
    }
    return super.visitMethod(tree, null);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    // The type of "int x[]" ends after the name.
    addAfter(
        tree,
        tree.getName(),
        Stream.of(
            tree.getModifiers(), tree.getType() instanceof ArrayTypeTree ? null : tree.getType()));
    return super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable Void unused) {
    String name = tree.getName().toString();
    if (file.isWritten(tree)) {
      file.find(name, file.after(tree, tree.getAnnotations().stream()))
          .map(span -> new NameUse(span, name, false))
          .ifPresent(use -> {
            variableUses.add(use);
            model.typeVariables.add(use);
          });
    }
    return super.visitTypeParameter(tree, null);
  }

  @Override
  public @Nullable Void visitLiteral(LiteralTree tree, @Nullable Void unused) {
    if (tree.getValue() instanceof String text) {
      model.strings.add(text);
    }
    return null;
  }

  private void addAfter(Tree tree, Name name, Stream<? extends @Nullable Tree> parts) {
    if (file.isWritten(tree)) {
      file.find(name.toString(), file.after(tree, parts))
          .ifPresent(span -> add(span, name, Form.BARE));
    }
  }

  private void add(Span span, Name name, Form form) {
    Element element = file.elementAt(getCurrentPath());
    if (element == null
        || !name.contentEquals(file.textOf(span))
        || SourceVersion.isKeyword(name)) {
      return;
    }
    if (element.asType().getKind() == TypeKind.ERROR && element instanceof TypeElement) {
      if (!(getCurrentPath().getParentPath().getLeaf() instanceof ImportTree)) {
        model.unresolved.add(name.toString());
      }
    } else if (element instanceof TypeElement type) {
      addType(span, type, form);
    } else if (element instanceof TypeParameterElement) {
      variableUses.add(new NameUse(span, name.toString(), false));
    } else if (isMemberOfTheFixture(element)) {
      memberUses.add(new NameUse(span, name.toString(), element instanceof ExecutableElement));
    }
  }

  private void addType(Span span, TypeElement type, Form form) {
    String packageName =
        type.getEnclosingElement() instanceof PackageElement outer
            ? outer.getQualifiedName().toString()
            : null;
    typeUses.add(new TypeUse(span, type.getQualifiedName().toString(), packageName, form));
    ModuleElement module = elements.getModuleOf(type);
    if (module != null && !module.isUnnamed()) {
      model.jdkModules.add(module.getQualifiedName().toString());
    }
  }

  private boolean isMemberOfTheFixture(Element element) {
    return switch (element.getKind()) {
      case PARAMETER -> true;
      case FIELD, ENUM_CONSTANT, METHOD, RECORD_COMPONENT ->
          Trees.instance(file.task()).getTree(element.getEnclosingElement()) != null;
      default -> false;
    };
  }
}
