package dev.ringside.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What a file's imports settle about its names. A name that it declares anywhere is not settled.
 */
final class Names {
  private static final String JAVA_LANG = "java.lang.";

  private final String ownPackage;
  private final Map<String, String> imported = new HashMap<>();
  private final Set<String> importedPackages = new HashSet<>();
  private final Set<String> unsettled = new HashSet<>();

  Names(CompilationUnitTree unit) {
    ownPackage = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    for (ImportTree anImport : unit.getImports()) {
      String name = anImport.getQualifiedIdentifier().toString();
      if (name.endsWith(".*") || isModuleImport(anImport)) {
        importedPackages.add(name.substring(0, name.length() - 1));
      } else if (!name.equals(imported.computeIfAbsent(lastPart(name), simple -> name))) {
        unsettled.add(lastPart(name)); // Static methods of one name, from two classes.
      }
    }
    new Declared().scan(unit.getTypeDecls(), null);
  }

  /** Whether an import says nothing that the resolved names do not. */
  boolean settles(ImportTree anImport) {
    String name = anImport.getQualifiedIdentifier().toString();
    return name.equals(imported.get(lastPart(name))) && !unsettled.contains(lastPart(name));
  }

  /** One spelling for a dotted name: qualified if imported, and simple if it needs no import. */
  String resolve(String name) {
    String first = firstPart(name);
    String full =
        imported.containsKey(first) && !unsettled.contains(first)
            ? imported.get(first) + name.substring(first.length())
            : name;
    if (full.startsWith(JAVA_LANG) && isInJavaLang(firstAfter(JAVA_LANG, full))) {
      return withoutPrefix(JAVA_LANG, full);
    }
    boolean isOwn =
        !ownPackage.isEmpty()
            && full.startsWith(ownPackage)
            && importedPackages.isEmpty()
            && !isInJavaLang(firstAfter(ownPackage, full));
    return isOwn ? withoutPrefix(ownPackage, full) : full;
  }

  /** Whether a name as written may stand for one that is simple, or qualified. */
  boolean mayMean(String written, String wanted) {
    if (!wanted.contains(".")) {
      return lastPart(written).equals(wanted);
    }
    String first = firstPart(written);
    if (imported.containsKey(first)) {
      return wanted.equals(imported.get(first) + written.substring(first.length()));
    }
    if (!wanted.endsWith(written)) {
      return false;
    }
    String prefix = wanted.substring(0, wanted.length() - written.length());
    return prefix.isEmpty()
        || prefix.equals(ownPackage)
        || prefix.equals(JAVA_LANG)
        || importedPackages.contains(prefix);
  }

  private String withoutPrefix(String prefix, String full) {
    String simple = firstAfter(prefix, full);
    boolean meansAnother =
        unsettled.contains(simple)
            || !imported.getOrDefault(simple, prefix + simple).equals(prefix + simple);
    return meansAnother ? full : full.substring(prefix.length());
  }

  private static boolean isModuleImport(ImportTree anImport) {
    return Accessors.of(anImport.getKind()).stream()
        .anyMatch(
            m ->
                m.getName().equals("isModule") && Boolean.TRUE.equals(Accessors.read(m, anImport)));
  }

  private static boolean isInJavaLang(String simple) {
    return SourceVersion.isIdentifier(simple)
        && Class.forName(Object.class.getModule(), JAVA_LANG + simple) != null;
  }

  private static String firstAfter(String prefix, String name) {
    return firstPart(name.substring(prefix.length()));
  }

  private static String firstPart(String name) {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Finds what may hide an import. A top-level type cannot: it is its package's own. */
  private final class Declared extends TreeScanner<@Nullable Void, @Nullable ClassTree> {
    @Override
    public @Nullable Void visitClass(ClassTree type, @Nullable ClassTree owner) {
      if (owner != null || isInJavaLang(type.getSimpleName().toString())) {
        unsettled.add(type.getSimpleName().toString());
      }
      return super.visitClass(type, type);
    }

    @Override
    public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable ClassTree owner) {
      unsettled.add(tree.getName().toString());
      return super.visitTypeParameter(tree, owner);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable ClassTree owner) {
      unsettled.add(tree.getName().toString());
      return super.visitVariable(tree, owner);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable ClassTree owner) {
      unsettled.add(tree.getName().toString());
      return super.visitMethod(tree, owner);
    }
  }
}
