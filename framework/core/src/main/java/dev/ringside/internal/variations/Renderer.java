package dev.ringside.internal.variations;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.internal.variations.FixtureModel.Form;
import dev.ringside.internal.variations.FixtureModel.Import;
import dev.ringside.internal.variations.FixtureModel.JavaFile;
import dev.ringside.internal.variations.FixtureModel.NameUse;
import dev.ringside.internal.variations.FixtureModel.TypeUse;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;

/** Writes a rewrite's files so that each name still refers to what it did. */
final class Renderer {
  private final Rewrite rewrite;
  private final FixtureModel model;
  private final Set<String> newNames = new HashSet<>();
  private final Map<String, List<DeclaredType>> typesByFile;
  private final Set<String> ownPackages;

  Renderer(Rewrite rewrite) {
    this.rewrite = rewrite;
    this.model = rewrite.targets.model;
    this.typesByFile = model.topLevelTypes().collect(groupingBy(type -> type.whole().file()));
    this.ownPackages = model.topLevelTypes().map(DeclaredType::packageName).collect(toSet());
    newNames.addAll(rewrite.typeNames.values());
    newNames.addAll(rewrite.variableNames.values());
    newNames.addAll(rewrite.neighbours.keySet());
  }

  List<Source> files() {
    Map<String, JavaFile> byPath =
        model.files.stream().collect(toMap(file -> file.source().path(), file -> file));
    List<Source> result = new ArrayList<>();
    for (Source source : model.sources) {
      JavaFile file = byPath.get(source.path());
      if (file == null) {
        result.add(source);
      } else if (isKept(file)) {
        result.add(render(file));
      }
    }
    return result;
  }

  private boolean isKept(JavaFile file) {
    List<DeclaredType> types = typesIn(file);
    return types.isEmpty()
        ? file.packageName().isEmpty() || !packageOf(file).isEmpty()
        : types.stream().anyMatch(type -> !rewrite.dropped.contains(type.name()));
  }

  private Source render(JavaFile file) {
    String packageName = packageOf(file);
    Edits edits = rewrite.edits.copyFor(file.source().path());
    nest(file, edits);
    if (!packageName.equals(file.packageName())) {
      edits.replace(
          file.packageClause(),
          packageName.isEmpty()
              ? ""
              : "package " + packageName + (file.packageName().isEmpty() ? ";\n" : ";"));
    }
    for (NameUse use : file.memberUses()) {
      Rewrite.Spelling spelling = rewrite.spellings.get(Property.wordOf(use.name()));
      if (spelling != null) {
        edits.replace(use.span(), spelling.of(use.name(), use.isMethod()));
      }
    }
    for (NameUse use : file.variableUses()) {
      edits.replace(use.span(), rewrite.variableNames.getOrDefault(use.name(), use.name()));
    }
    Set<String> qualified = typesToQualify(file);
    rewriteImports(file, qualified, edits);
    for (TypeUse use : file.typeUses()) {
      boolean inFull =
          use.form() == Form.SIMPLE
              ? qualified.contains(use.type())
              : use.form() == Form.WITH_PACKAGE;
      if (inFull || model.types.containsKey(use.type())) {
        edits.replace(use.span(), inFull ? fullNameOf(use.type()) : simpleNameOf(use.type()));
      }
    }
    return Source.at(pathOf(file, packageName), tidied(edits.applyTo(file.source())));
  }

  private void nest(JavaFile file, Edits edits) {
    for (DeclaredType type : typesIn(file)) {
      if (rewrite.outers.containsKey(type.name()) && !rewrite.dropped.contains(type.name())) {
        edits.replace(
            type.whole().atStart(),
            (type.isPublic() ? "public " : "") + "class " + outermostNameOf(type) + " {\n");
        if (type.kind() == ElementKind.CLASS) {
          edits.replace(type.keyword().atStart(), "static ");
        }
        edits.replace(type.whole().atEnd(), "\n}");
      }
    }
  }

  /** Those that their simple name would not reach any more. */
  private Set<String> typesToQualify(JavaFile file) {
    Map<String, Set<String>> bySimpleName =
        file.typeUses().stream()
            .map(TypeUse::type)
            .collect(groupingBy(this::simpleNameOf, toSet()));
    Set<String> result = new HashSet<>();
    for (TypeUse use : file.typeUses()) {
      String name = simpleNameOf(use.type());
      DeclaredType own = model.types.get(use.type());
      boolean isDeclaredHere = own != null && own.whole().file().equals(file.source().path());
      boolean clashes =
          newNames.contains(name)
              && (!rewrite.typeNames.containsKey(use.type())
                  || bySimpleName.getOrDefault(name, Set.of()).size() > 1);
      boolean isLeftBehind =
          file.packageName().equals(use.packageName())
              && !packageOf(file).equals(own == null ? use.packageName() : packageOf(own));
      boolean isShadowed = !isDeclaredHere || (own != null && own.isTopLevel());
      if ((clashes && isShadowed)
          || isLeftBehind
          || (rewrite.outers.containsKey(use.type()) && !isDeclaredHere)) {
        result.add(use.type());
      }
    }
    return result;
  }

  private void rewriteImports(JavaFile file, Set<String> qualified, Edits edits) {
    Set<String> words = new HashSet<>();
    if (!file.imports().isEmpty()) {
      Edits withoutImports = rewrite.edits.copyFor(file.source().path());
      file.imports().forEach(one -> withoutImports.remove(one.whole()));
      for (JavaTokens left = new JavaTokens(withoutImports.applyTo(file.source()));
          left.nextCode(); ) {
        words.add(left.token());
      }
    }
    for (Import one : file.imports()) {
      DeclaredType own = model.types.get(one.name());
      if (one.isOnDemand()) {
        if (ownPackages.contains(one.name())) {
          String moved = rewrite.packages.apply(one.name());
          edits.replace(one.whole(), moved.isEmpty() ? "" : "import " + moved + ".*;");
        }
      } else if (qualified.contains(one.name())
          || !words.contains(FixtureModel.lastPartOf(one.name()))
          || (own != null && own.isTopLevel() && packageOf(own).isEmpty())) {
        edits.remove(one.whole());
      }
    }
  }

  private String pathOf(JavaFile file, String packageName) {
    String path = file.source().path();
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    String name = path.substring(folder.length());
    List<DeclaredType> types = typesIn(file);
    String fileName =
        types.stream()
            .filter(type -> name.equals(type.simpleName() + ".java"))
            .findFirst()
            .or(() -> types.stream().filter(type -> !suffixOf(type).isEmpty()).findFirst())
            .map(type -> outermostNameOf(type) + ".java")
            .orElse(name);
    return (packageName.equals(file.packageName())
            ? folder
            : packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/")
        + fileName;
  }

  private String simpleNameOf(String type) {
    DeclaredType own = model.types.get(type);
    return own == null
        ? FixtureModel.lastPartOf(type)
        : rewrite.typeNames.getOrDefault(type, own.simpleName()) + suffixOf(own);
  }

  private String outermostNameOf(DeclaredType type) {
    String outer = rewrite.outers.get(type.name());
    return outer == null ? simpleNameOf(type.name()) : outer + rewrite.typeSuffix;
  }

  private String fullNameOf(String type) {
    DeclaredType own = model.types.get(type);
    if (own == null) {
      return type;
    } else if (!own.isTopLevel()) {
      return fullNameOf(type.substring(0, type.lastIndexOf('.'))) + "." + simpleNameOf(type);
    }
    return Rewrite.qualified(packageOf(own), outermostNameOf(own))
        + (rewrite.outers.containsKey(type) ? "." + simpleNameOf(type) : "");
  }

  private String suffixOf(DeclaredType type) {
    return type.isTopLevel() && !rewrite.targets.shared.contains(type.name())
        ? rewrite.typeSuffix
        : "";
  }

  private String packageOf(DeclaredType type) {
    return staysInPlace(type.whole().file())
        ? type.packageName()
        : rewrite.packages.apply(type.packageName());
  }

  private String packageOf(JavaFile file) {
    return staysInPlace(file.source().path())
        ? file.packageName()
        : rewrite.packages.apply(file.packageName());
  }

  private boolean staysInPlace(String path) {
    return typesByFile.getOrDefault(path, List.of()).stream()
        .anyMatch(type -> rewrite.targets.shared.contains(type.name()));
  }

  private List<DeclaredType> typesIn(JavaFile file) {
    return typesByFile.getOrDefault(file.source().path(), List.of());
  }

  /** Without the empty lines that removals leave. */
  private static String tidied(String text) {
    return text.replaceAll("(?m)^[ \\t]+\\R", "")
        .replaceAll("(\\r?\\n){3,}", "\n\n")
        .replaceAll("\\{(\\r?\\n){2}", "{\n")
        .replaceAll("(\\r?\\n){2}(?=[ \\t]*})", "\n")
        .stripLeading();
  }
}
