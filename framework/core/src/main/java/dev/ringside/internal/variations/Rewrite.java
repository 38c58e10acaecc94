package dev.ringside.internal.variations;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A fixture with changes. Variations say what is to be, and {@link #files} writes it. */
public final class Rewrite {
  /** How much of the fixture a smaller input keeps, besides what the variation is about. */
  public enum Size {
    NO_OTHER_MEMBERS,
    ONE_MEMBER,
    NO_OTHER_TYPES
  }

  /** Gives a member its new name. */
  interface Spelling {
    String of(String name, boolean isMethod);
  }

  final Targets targets;
  final Edits edits = new Edits();
  final Map<String, String> typeNames = new HashMap<>();
  final Map<String, String> variableNames = new HashMap<>();
  final Map<String, Spelling> spellings = new HashMap<>();

  /** The classes that top-level types are put into. */
  final Map<String, String> outers = new HashMap<>();

  /** The packages of empty classes to add, by their names. */
  final Map<String, String> neighbours = new HashMap<>();

  /** Types that stand once more in a class called Second, each with what its name gains there. */
  final Map<String, String> twins = new HashMap<>();

  final Set<String> dropped = new HashSet<>();
  final Set<Source> added = new LinkedHashSet<>();
  final List<String> options = new ArrayList<>();
  UnaryOperator<String> packages = name -> name;
  String typeSuffix = "";
  boolean asksForAsMuch = true;
  boolean movesTypes;
  @Nullable DeclaredType keepsItsFiles;
  private final List<Span> focus = new ArrayList<>();

  public Rewrite(Targets targets, List<Variation> variations) {
    this.targets = targets;
    for (Variation variation : variations) {
      variation.change().accept(this);
      focus.addAll(variation.scope().focus());
    }
  }

  /** Moves the types into subpackages of this name. */
  @CanIgnoreReturnValue
  public Rewrite inSubpackage(String name) {
    UnaryOperator<String> before = packages;
    move(old -> qualified(before.apply(old), name));
    return this;
  }

  /** Adds this to the names of the top-level types. */
  @CanIgnoreReturnValue
  public Rewrite withTypeSuffix(String suffix) {
    typeSuffix = suffix;
    return this;
  }

  /**
   * Leaves out what the changes are not about.
   *
   * @param hint a text that may name the annotated type to keep, such as a generated file's path
   */
  @CanIgnoreReturnValue
  public Rewrite shrunkTo(Size size, String hint) {
    if (!targets.subjects.isEmpty()) {
      asksForAsMuch = false;
      new Shrinking(this, focus, hint).to(size);
    }
    return this;
  }

  public List<Source> files() {
    List<Source> files = new ArrayList<>(new Renderer(this).files());
    neighbours.forEach((name, beside) -> {
      String place = packages.apply(beside);
      files.add(
          Source.of(
              (place.isEmpty() ? "" : "package " + place + ";\n") + "class " + name + " {}\n"));
    });
    twins.forEach((type, suffix) -> files.addAll(twinOf(targets.model.type(type), suffix)));
    files.addAll(added);
    return files;
  }

  /** Whether two files would have one path, as namesakes do that move into one package. */
  public boolean mergesFiles() {
    List<Source> files = files();
    return files.stream().map(Source::path).distinct().count() < files.size();
  }

  /** The simple name of a type that must still get the files that are named after it. */
  public Optional<String> typeThatKeepsItsFiles() {
    return Optional.ofNullable(keepsItsFiles).map(DeclaredType::simpleName);
  }

  /** The simple names of the types that stand once more, and so should get more files. */
  public List<String> doubledTypes() {
    return twins.keySet().stream().map(FixtureModel::lastPartOf).toList();
  }

  /** The compiler options that the changes need. */
  public List<String> options() {
    return List.copyOf(options);
  }

  public boolean addsAModule() {
    return added.stream().anyMatch(file -> file.path().endsWith("module-info.java"));
  }

  /** The present simple names of the annotated types that the plain output names. */
  public List<String> namesDueInTheOutput() {
    return targets.subjectsInTheOutput().stream()
        .filter(type -> !dropped.contains(type.topLevel()) && !edits.covers(type.whole()))
        .map(type -> typeNames.getOrDefault(type.name(), type.simpleName()))
        .toList();
  }

  /** Whether there is no good reason for fewer generated files. */
  public boolean asksForAsMuch() {
    return asksForAsMuch;
  }

  /** For a variation of the compiler, under which a processor may do without some files. */
  @CanIgnoreReturnValue
  public Rewrite askingForLess() {
    asksForAsMuch = false;
    return this;
  }

  /** Whether a declaration may name a generated type that has moved away. */
  public boolean mayStrandANameOfGeneratedCode() {
    return movesTypes && !targets.model.unresolved.isEmpty();
  }

  void move(UnaryOperator<String> newPackages) {
    packages = newPackages;
    movesTypes = true;
  }

  void retype(Property property, String type) {
    asksForAsMuch = false;
    for (Member.Value value : property.values()) {
      edits.replace(value.span(), type);
      if (value.initializer() != null) {
        edits.replace(value.initializer(), Bodies.zeroOf(type));
      }
    }
  }

  private List<Source> twinOf(DeclaredType type, String suffix) {
    Rewrite twin = new Rewrite(targets, List.of());
    twin.packages = packages;
    twin.typeSuffix = typeSuffix;
    twin.edits.addAll(edits);
    twin.dropped.addAll(dropped);
    if (type.isTopLevel()) {
      twin.outers.put(type.name(), "Second");
      twin.typeNames.put(type.name(), type.simpleName() + suffix);
    } else {
      targets.subjects.stream()
          .filter(one -> one.topLevel().equals(type.topLevel()))
          .forEach(one -> twin.typeNames.put(one.name(), one.simpleName() + suffix));
      twin.typeNames.put(type.topLevel(), "Second");
    }
    return twin.files().stream()
        .filter(file -> ("/" + file.path()).endsWith("/Second" + typeSuffix + ".java"))
        .toList();
  }

  static String qualified(String packageName, String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }
}
