package dev.ringside.source;

import static dev.ringside.source.Imports.JAVA_LANG;
import static dev.ringside.source.Imports.firstPart;
import static dev.ringside.source.Imports.lastPart;
import static dev.ringside.source.KnownTypes.isInJavaLang;

import com.sun.source.tree.ImportTree;
import java.util.Set;

/** Gives two names of one file the same spelling only where they must mean the same. */
record Names(Imports imports, NamesInScope scope) {
  /** Keeps a name whose meaning is open apart from each name that was resolved. */
  private static final String AS_WRITTEN = "as written ";

  /** Whether all uses of an import get resolved, so that the import itself need not be compared. */
  boolean settles(ImportTree anImport) {
    String name = anImport.getQualifiedIdentifier().toString();
    return name.equals(imports.single.get(lastPart(name))) && isSettled(lastPart(name));
  }

  /**
   * One spelling for a dotted name: qualified if imported, and simple if it needs no import.
   *
   * @param locals the variables of the member in which the name stands
   * @param enclosing the path of the type in whose body it stands
   */
  String resolve(String name, NamePosition position, Set<String> locals, String enclosing) {
    String first = firstPart(name);
    return scope
        .memberTypes
        .meaningOf(
            first, enclosing, path -> !scope.inheritsAnother(first, imports.ownPackage + path))
        .filter(
            path -> mayStartWithAType(name, position) && !mayBeAVariable(first, position, locals))
        .map(path -> resolve(path + name.substring(first.length()), position, locals))
        .filter(resolved -> !resolved.startsWith(AS_WRITTEN))
        .orElseGet(() -> resolve(name, position, locals));
  }

  private String resolve(String name, NamePosition position, Set<String> locals) {
    String first = firstPart(name);
    boolean mayStartWithAType = mayStartWithAType(name, position);
    if (imports.single.containsKey(first)) {
      return isSettled(first) && (mayStartWithAType || imports.statics.contains(first))
          ? shorten(imports.expand(name), position)
          : AS_WRITTEN + name;
    }
    return !mayStartWithAType || mayBeAVariable(first, position, locals) || isHidden(first)
        ? AS_WRITTEN + name
        : shorten(name, position);
  }

  /** Whether an annotation's name as written stands for one that is simple, or qualified. */
  boolean means(String written, String wanted) {
    if (!wanted.contains(".")) {
      return lastPart(written).equals(wanted);
    }
    if (scope.hidesType(firstPart(written), wanted)) {
      return false;
    }
    for (String meaning : imports.meaningsOf(written)) {
      if (meaning.equals(wanted)) {
        return true;
      } else if (isOwnType(meaning)) {
        return false;
      }
    }
    return false;
  }

  private static boolean mayStartWithAType(String name, NamePosition position) {
    return position.allowsAType() || name.contains(".");
  }

  private boolean mayBeAVariable(String simple, NamePosition position, Set<String> locals) {
    return position != NamePosition.TYPE
        && (scope.fields.contains(simple) || locals.contains(simple));
  }

  private boolean isSettled(String imported) {
    String qualified = imports.expand(imported);
    boolean mayBeAMember = scope.methods.contains(imported) || scope.hasUnknownMembers;
    return !imports.ambiguous.contains(imported)
        && !scope.variables.contains(imported)
        && !scope.hidesType(imported, qualified)
        && !(imports.statics.contains(imported) && mayBeAMember)
        && (!scope.topLevelTypes.contains(imported)
            || qualified.equals(imports.ownPackage + imported));
  }

  /** Whether a type nearby takes the name of a package, or of a type that needs no import. */
  private boolean isHidden(String first) {
    if (scope.hidesType(first, "")) {
      return true;
    }
    return isInJavaLang(first)
        ? isOwnType(imports.ownPackage + first)
        : !isCapitalised(first) && scope.topLevelTypes.contains(first);
  }

  /** Leaves out a package that needs no import, if a type of that package follows. */
  private String shorten(String name, NamePosition position) {
    boolean inJavaLang = name.startsWith(JAVA_LANG);
    String prefix = inJavaLang ? JAVA_LANG : imports.ownPackage;
    if (prefix.isEmpty() || !name.startsWith(prefix)) {
      return name;
    }
    String rest = name.substring(prefix.length());
    String type = firstPart(rest);
    boolean isType =
        inJavaLang
            ? isInJavaLang(type)
            : (!scope.importsOnDemand || scope.topLevelTypes.contains(type))
                && !isInJavaLang(type)
                && isATypeOfThePackage(type, position);
    return isType && (position.allowsAType() || !type.equals(rest)) ? rest : name;
  }

  /** If the type cannot be loaded, only its capitals tell it from a subpackage or a constant. */
  private boolean isATypeOfThePackage(String simple, NamePosition position) {
    boolean mayBeAConstant =
        position != NamePosition.TYPE
            && scope.hasUnknownMembers
            && simple.length() > 1
            && simple.chars().noneMatch(Character::isLowerCase);
    return (isCapitalised(simple) && !mayBeAConstant) || isOwnType(imports.ownPackage + simple);
  }

  private boolean isOwnType(String qualified) {
    String simple = lastPart(qualified);
    return qualified.equals(imports.ownPackage + simple)
        && (scope.topLevelTypes.contains(simple) || scope.known.find(qualified).isPresent());
  }

  private static boolean isCapitalised(String simple) {
    return !Character.isLowerCase(simple.codePointAt(0));
  }
}
