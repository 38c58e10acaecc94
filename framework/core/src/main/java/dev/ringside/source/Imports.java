package dev.ringside.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The package and the imports of one file. */
final class Imports {
  static final String JAVA_LANG = "java.lang.";

  final List<ImportTree> trees;

  /** With a final dot, or empty. */
  final String ownPackage;

  /** The qualified name for each simple name that is imported on its own. */
  final Map<String, String> single = new HashMap<>();

  /** Those simple names that a static import brings. */
  final Set<String> statics = new HashSet<>();

  /** Those that two imports bring, such as methods of one name from two classes. */
  final Set<String> ambiguous = new HashSet<>();

  /**
   * The prefix of each import with {@code *}, with its final dot, and the names of imported
   * modules.
   */
  final Set<String> onDemand = new HashSet<>();

  /** The types all of whose static members are imported. */
  final List<String> staticOnDemand = new ArrayList<>();

  Imports(CompilationUnitTree unit) {
    ownPackage = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    trees = List.copyOf(unit.getImports());
    trees.forEach(this::add);
  }

  static String firstPart(String name) {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** A dotted name, with its first part qualified if that is imported on its own. */
  String expand(String name) {
    String first = firstPart(name);
    return single.getOrDefault(first, first) + name.substring(first.length());
  }

  /** The qualified names that a type's name may stand for, in the order in which Java looks. */
  List<String> meaningsOf(String type) {
    if (single.containsKey(firstPart(type))) {
      return List.of(expand(type));
    }
    return Stream.of(Stream.of(ownPackage), onDemand.stream(), Stream.of(JAVA_LANG, ""))
        .flatMap(prefixes -> prefixes)
        .map(prefix -> prefix + type)
        .toList();
  }

  private void add(ImportTree anImport) {
    String name = anImport.getQualifiedIdentifier().toString();
    if (isOfModule(anImport)) {
      onDemand.add("module " + name);
    } else if (name.endsWith(".*")) {
      onDemand.add(name.substring(0, name.length() - 1));
      if (anImport.isStatic()) {
        staticOnDemand.add(name.substring(0, name.length() - 2));
      }
    } else {
      String simple = lastPart(name);
      if (!name.equals(single.computeIfAbsent(simple, absent -> name))) {
        ambiguous.add(simple);
      }
      if (anImport.isStatic()) {
        statics.add(simple);
      }
    }
  }

  private static boolean isOfModule(ImportTree anImport) {
    return Accessors.of(anImport.getKind()).stream()
        .anyMatch(m ->
            m.getName().equals("isModule") && Boolean.TRUE.equals(Accessors.read(m, anImport)));
  }
}
