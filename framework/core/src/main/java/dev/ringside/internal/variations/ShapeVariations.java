package dev.ringside.internal.variations;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.ringside.internal.variations.Variation.Scope;
import dev.ringside.internal.variations.Variation.Trait;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Variations of where an annotated type stands, and of what it is. */
public final class ShapeVariations {
  private static final int MOST_ROLES = 3;
  private static final String MODULE = "awkward";
  private static final Pattern CLASS_MODIFIER =
      Pattern.compile("(?<![\\w\"-])(abstract|final|sealed|non-sealed)\\s+");

  private final Targets targets;
  private final List<Variation> all = new ArrayList<>();

  private ShapeVariations(Targets targets) {
    this.targets = targets;
  }

  /** A control comes before the variations that have it. */
  public static List<Variation> of(Targets targets) {
    ShapeVariations shapes = new ShapeVariations(targets);
    List<List<DeclaredType>> roles =
        targets.subjects.stream()
            .filter(targets::isFree)
            .collect(
                groupingBy(
                    type -> List.of(targets.roleOf(type), type.kind()),
                    LinkedHashMap::new,
                    toList()))
            .values()
            .stream()
            .limit(MOST_ROLES)
            .toList();
    if (targets.mayMove() && !targets.subjects.isEmpty()) {
      shapes.addPlaces();
    }
    roles.forEach(role -> shapes.addNested(bestOf(role, DeclaredType::isTopLevel)));
    if (!roles.isEmpty()
        && roles.stream().flatMap(List::stream).noneMatch(DeclaredType::isTopLevel)) {
      DeclaredType nested = roles.get(0).get(0);
      shapes.all.add(nestedTwice(nested, "", nestedTwice(nested, "Two", null)));
    }
    roles.forEach(role -> shapes.addGeneric(bestOf(role, shapes::mayGetATypeVariableOrBound)));
    roles.stream()
        .map(role -> role.stream().filter(shapes::mayLoseItsMembers).toList())
        .filter(role -> !role.isEmpty())
        .forEach(role -> shapes.addKinds(bestOf(role, ShapeVariations::mayChangeItsKind)));
    shapes.all.addAll(Retypings.shapes(targets));
    return shapes.all;
  }

  /** A shape must not be lost only because the first type of a group cannot take it. */
  private static DeclaredType bestOf(List<DeclaredType> role, Predicate<DeclaredType> fits) {
    return role.stream().filter(fits).findFirst().orElse(role.get(0));
  }

  private boolean mayGetATypeVariableOrBound(DeclaredType type) {
    return type.typeParameters().isEmpty()
        || targets.model.typeVariables.stream()
            .anyMatch(one -> one.span().equals(type.typeParameters().get(0)));
  }

  private boolean mayLoseItsMembers(DeclaredType type) {
    return targets.isAnnotated(type)
        && membersOf(type).stream().noneMatch(member -> targets.isQuoted(member.name()));
  }

  private static boolean mayChangeItsKind(DeclaredType type) {
    return !type.hasSuperclass() && type.typeParameters().isEmpty();
  }

  private List<Member> membersOf(DeclaredType type) {
    return targets.model.members.stream().filter(one -> one.owner().equals(type.name())).toList();
  }

  private void addPlaces() {
    Scope everything = new Scope(Set.of("place"), List.of(), Set.of(Trait.NO_COPIES));
    boolean hasNoPackage = targets.subjects.get(0).packageName().isEmpty();
    Consumer<Rewrite> intoAPackage =
        rewrite -> rewrite.move(name -> name.isEmpty() ? "demo" : name);
    Variation moved =
        hasNoPackage
            ? new Variation(
                "a type in a package",
                "with the types in a package",
                everything,
                null,
                intoAPackage)
            : new Variation(
                "a type in the default package",
                "with the types in the default package",
                everything,
                null,
                rewrite -> rewrite.move(name -> ""));
    // The default package can have no annotations.
    if (targets.model.sources.stream().noneMatch(one -> one.path().endsWith("package-info.java"))) {
      all.add(moved);
    }
    String requires =
        targets.model.jdkModules.stream()
            .filter(name -> !name.equals("java.base"))
            .map(name -> "  requires " + name + ";\n")
            .collect(joining());
    all.add(
        new Variation(
            "a type in a module",
            "with the types in a module",
            everything,
            hasNoPackage ? moved : null,
            intoAPackage.andThen(rewrite -> {
              rewrite.added.add(Source.of("module " + MODULE + " {\n" + requires + "}\n"));
              // The libraries stay on the class path, since not all of them are modules.
              rewrite.options.addAll(List.of("--add-reads", MODULE + "=ALL-UNNAMED"));
            })));
  }

  private void addNested(DeclaredType type) {
    if (type.isTopLevel()) {
      all.add(
          new Variation(
              "a nested type",
              "with " + type.simpleName() + " nested in a class",
              new Scope(
                  Set.of("nesting", "type " + type.name()), List.of(type.keyword()), Set.of()),
              null,
              rewrite -> rewrite.outers.put(type.name(), "Enclosing")));
      all.add(nestedTwice(type, "", nestedTwice(type, "Two", null)));
    }
  }

  private static Variation nestedTwice(
      DeclaredType type, String suffix, @Nullable Variation control) {
    String outer = type.isTopLevel() ? "Enclosing" : FixtureModel.lastPartOf(type.topLevel());
    return new Variation(
        "two nested types of one simple name",
        "with " + outer + "." + type.simpleName() + " and Second." + type.simpleName() + suffix,
        new Scope(Set.of(), List.of(type.keyword()), Set.of(Trait.EXCLUSIVE)),
        control,
        rewrite -> {
          if (type.isTopLevel()) {
            rewrite.outers.put(type.name(), outer);
          }
          rewrite.twins.put(type.name(), suffix);
        });
  }

  private void addGeneric(DeclaredType type) {
    if (type.kind() == ElementKind.ENUM) {
      return;
    }
    String cause = "a generic type with bounds";
    Scope scope = new Scope(Set.of("type " + type.name()), List.of(type.keyword()), Set.of());
    if (!type.typeParameters().isEmpty()) {
      Span first = type.typeParameters().get(0);
      if (mayGetATypeVariableOrBound(type)) {
        String detail = "with a bound on the type variable of " + type.simpleName();
        all.add(
            new Variation(
                cause,
                detail,
                scope,
                null,
                rewrite -> rewrite.edits.replace(first.atEnd(), " extends java.io.Serializable")));
      }
      return;
    }
    String parameter = "<Bounded extends Number & Comparable<Bounded>>";
    String detail = "with " + type.simpleName() + parameter;
    Consumer<Rewrite> generic =
        rewrite -> rewrite.edits.replace(type.header().atStart(), parameter);
    all.add(new Variation(cause, detail, scope, null, generic));
    // Another type's member of the same name keeps its type, since it cannot see the variable.
    Retypings.byRole(targets).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(one -> !one.within(type).equals(one)))
        .map(one -> one.within(type))
        .filter(one -> !one.values().isEmpty())
        .findFirst()
        .ifPresent(property ->
            all.add(
                new Variation(
                    cause,
                    detail + " and " + property.word() + " of that type",
                    new Scope(
                        Set.of("type " + type.name(), "member " + property.word()),
                        property.spans(),
                        Set.of(Trait.MAY_LOSE_OUTPUT)),
                    null,
                    generic.andThen(rewrite -> rewrite.retype(property, "Bounded")))));
  }

  /** The other kinds have no members either, so that is their control. */
  private void addKinds(DeclaredType type) {
    List<Member> members = membersOf(type);
    List<Span> demanded =
        members.stream()
            .filter(member -> member.overrides() != Member.Overrides.NOTHING)
            .map(Member::whole)
            .toList();
    List<Span> focus = List.of(type.keyword());
    Variation empty =
        new Variation(
            "a type without members",
            "with no members in " + type.simpleName(),
            new Scope(Set.of(), focus, Set.of(Trait.EXCLUSIVE, Trait.MAY_LOSE_OUTPUT)),
            null,
            rewrite -> {
              keepOnly(demanded, type, type.kind() == ElementKind.ENUM ? " ONE; " : "", rewrite);
              members.stream()
                  .filter(member -> member.kind() == Member.Kind.COMPONENT)
                  .limit(1)
                  .forEach(member -> rewrite.edits.removeFrom(member.list(), item -> true));
            });
    all.add(empty);
    for (ElementKind kind : List.of(ElementKind.RECORD, ElementKind.ENUM, ElementKind.INTERFACE)) {
      if (kind != type.kind() && mayChangeItsKind(type)) {
        String keyword = kind.name().toLowerCase(Locale.ROOT);
        String noun = (kind == ElementKind.RECORD ? "a " : "an ") + keyword;
        all.add(
            new Variation(
                noun,
                "with " + type.simpleName() + " as " + noun,
                new Scope(Set.of(), focus, Set.of(Trait.EXCLUSIVE)),
                empty,
                rewrite -> {
                  changeHeader(type, keyword, rewrite);
                  rewrite.keepsItsFiles = type;
                  keepOnly(
                      kind.isInterface() ? List.of() : demanded,
                      type,
                      kind == ElementKind.ENUM ? " ONE; " : "",
                      rewrite);
                }));
      }
    }
  }

  private void changeHeader(DeclaredType type, String keyword, Rewrite rewrite) {
    Span modifiers = type.modifiers();
    CLASS_MODIFIER
        .matcher(targets.model.textOf(modifiers))
        .results()
        .map(found ->
            modifiers.between(modifiers.start() + found.start(), modifiers.start() + found.end()))
        .forEach(rewrite.edits::remove);
    rewrite.edits.replace(type.keyword(), keyword);
    String supertypes = keyword.equals("interface") ? " extends " : " implements ";
    rewrite.edits.replace(
        type.header(),
        (keyword.equals("record") ? "(String label)" : "")
            + (type.hasInterfaces() ? supertypes : " "));
  }

  private static void keepOnly(List<Span> kept, DeclaredType type, String start, Rewrite rewrite) {
    rewrite.asksForAsMuch = false;
    Span body = type.body();
    int from = body.start();
    String filler = start;
    for (Span member : kept) {
      rewrite.edits.replace(body.between(from, member.start()), filler + "\n  ");
      from = member.end();
      filler = "";
    }
    rewrite.edits.replace(body.between(from, body.end()), kept.isEmpty() ? start : "\n");
  }
}
