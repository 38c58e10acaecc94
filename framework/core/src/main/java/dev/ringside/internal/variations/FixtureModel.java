package dev.ringside.internal.variations;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a fixture declares, and what each name in its text refers to. It holds no compiler. */
public final class FixtureModel {
  /** How a type is named in one place. */
  enum Form {
    /** Where it is declared, in a constructor, or after its outer type. */
    BARE,
    SIMPLE,
    WITH_PACKAGE
  }

  /**
   * @param type the qualified name
   * @param packageName null for a nested type
   */
  record TypeUse(Span span, String type, @Nullable String packageName, Form form) {}

  /** A declaration or use of one of the fixture's members or type variables. */
  record NameUse(Span span, String name, boolean isMethod) {}

  /**
   * @param name all that is imported, without a star
   */
  record Import(Span whole, String name, boolean isOnDemand) {}

  /** The span of the package clause is empty if there is none. */
  record JavaFile(
      Source source,
      String packageName,
      Span packageClause,
      List<Import> imports,
      List<TypeUse> typeUses,
      List<NameUse> memberUses,
      List<NameUse> variableUses) {}

  final List<Source> sources;
  final List<JavaFile> files = new ArrayList<>();
  final Map<String, DeclaredType> types = new LinkedHashMap<>();
  final List<Member> members = new ArrayList<>();
  final List<NameUse> typeVariables = new ArrayList<>();

  /** The names that only generated code can give a meaning. */
  final Set<String> unresolved = new HashSet<>();

  /** The texts in annotations and constants. */
  final List<String> strings = new ArrayList<>();

  final SetMultimap<String, String> constructorAnnotations = LinkedHashMultimap.create();
  final Set<String> jdkModules = new TreeSet<>();
  private final Errors errors;

  FixtureModel(List<Source> sources, Resolver.Resolution resolution) {
    this.sources = sources;
    this.errors = resolution.errors();
    if (resolution.parsed()) {
      resolution.files().forEach(file -> files.add(new UseReader(file, this).read()));
      resolution.files().forEach(file -> new DeclarationReader(file, this).scan(file.unit(), null));
    }
  }

  /** Nothing if this JVM's compiler cannot parse the sources. */
  public static Optional<FixtureModel> of(List<Source> sources, Resolver resolver) {
    return resolver.read(
        sources,
        resolution ->
            resolution.parsed()
                ? Optional.of(new FixtureModel(sources, resolution))
                : Optional.empty());
  }

  /**
   * The sources without their code and without generated types in their members' signatures, then
   * only without their code, and then as they are.
   */
  public static Set<List<Source>> simplestFirst(List<Source> sources, Resolver resolver) {
    Set<List<Source>> all = new LinkedHashSet<>();
    List<Edits> removals =
        resolver.read(
            sources,
            resolution -> {
              List<ResolvedFile> files = resolution.parsed() ? resolution.files() : List.of();
              return List.of(Bodies.removalFrom(files, true), Bodies.removalFrom(files, false));
            });
    for (Edits edits : removals) {
      all.add(
          sources.stream()
              .map(file -> file.isJava() ? Source.at(file.path(), edits.applyTo(file)) : file)
              .toList());
    }
    all.add(sources);
    return all;
  }

  public List<Source> sources() {
    return sources;
  }

  public boolean hasModules() {
    return sources.stream().anyMatch(Resolver::isModuleInfo);
  }

  /** Whether these errors are only those that the fixture has without its generated code. */
  public boolean explains(Errors others) {
    return errors.include(others);
  }

  /** Whether a string in the fixture looks like code, and holds this piece. */
  public boolean quotesCode(String piece) {
    return strings.stream()
        .anyMatch(text -> text.contains(piece) && text.matches("(?s).*\\w(\\(|\\.\\w).*"));
  }

  DeclaredType type(String name) {
    return Objects.requireNonNull(types.get(name), name);
  }

  String textOf(Span span) {
    return sources.stream()
        .filter(source -> source.path().equals(span.file()))
        .findFirst()
        .orElseThrow()
        .text()
        .substring(span.start(), span.end());
  }

  Stream<DeclaredType> topLevelTypes() {
    return types.values().stream().filter(DeclaredType::isTopLevel);
  }

  Stream<TypeUse> typeUses() {
    return files.stream().flatMap(file -> file.typeUses().stream());
  }

  static String lastPartOf(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
