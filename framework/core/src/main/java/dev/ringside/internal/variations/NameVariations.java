package dev.ringside.internal.variations;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import dev.ringside.internal.variations.Variation.Scope;
import dev.ringside.internal.variations.Variation.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * Renamings of a fixture's members, parameters, type variables and types. Each has a control, the
 * same renaming to a harmless name, since a processor may depend on the name that there was.
 */
public final class NameVariations {
  private static final int MOST_ROLES = 4;
  private static final int MOST_PLACES_IN_A_ROLE = 8;
  private static final int MOST_NAMES = 100;
  private static final int LETTERS = 26;
  private static final int NAMES_BEFORE_THE_ODD_ONES = 6;
  private static final List<String> CONTEXTUAL_KEYWORDS =
      List.of("record", "yield", "var", "sealed", "permits", "module", "when");
  private static final Set<String> METHODS_OF_OBJECT =
      Stream.of(Object.class.getDeclaredMethods()).map(method -> method.getName()).collect(toSet());

  /** Something that can take a name. */
  private record Place(Predicate<String> takes, BiFunction<String, String, Variation> named) {}

  /** A name to try, and the cause that it stands for. */
  private record Name(String text, String cause) {}

  private final Targets targets;
  private final boolean likeJavaLang;
  private final List<List<Variation>> byRole = new ArrayList<>();
  private int controls;

  private NameVariations(Targets targets, boolean likeJavaLang) {
    this.targets = targets;
    this.likeJavaLang = likeJavaLang;
  }

  /** The likeliest first. */
  public static List<Variation> of(Targets targets, boolean likeJavaLang) {
    NameVariations all = new NameVariations(targets, likeJavaLang);
    targets.propertiesByRole().stream().limit(MOST_ROLES).forEach(all::addMembers);
    all.addTypes();
    all.addTypeVariables();
    List<Variation> inTurn = new ArrayList<>();
    for (int i = 0; i < MOST_NAMES; i++) {
      for (List<Variation> role : all.byRole) {
        inTurn.addAll(role.subList(Math.min(i, role.size()), Math.min(i + 1, role.size())));
      }
    }
    // Where a member shows the same cause, the finding is then the same on every file system.
    inTurn.sort(Comparator.comparing(one -> one.is(Trait.NO_COPIES)));
    return inTurn;
  }

  /** Variations that go together. Each gives the last of a type's several members another name. */
  public static List<Variation> ofOneMemberEach(Targets targets) {
    return targets.propertiesWithinReachByRole().stream()
        .flatMap(List::stream)
        .filter(targets::isPlain)
        .collect(groupingBy(one -> one.members().get(0).owner(), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .filter(properties -> properties.size() > 1)
        .map(properties -> {
          Property last = properties.get(properties.size() - 1);
          String name = last.word() + (isUpperCase(last) ? "_TOO" : "Too");
          Scope scope = new Scope(Set.of(), List.of(), Set.of());
          return new Variation("", name, scope, null, renamingTo(name, last));
        })
        .toList();
  }

  private static Consumer<Rewrite> renamingTo(String name, Property property) {
    return rewrite ->
        rewrite.spellings.put(
            property.word(), (old, isMethod) -> Property.spelled(Property.prefixOf(old), name));
  }

  private void addMembers(List<Property> role) {
    Property first = role.get(0);
    String noun = first.isParameter() ? "a parameter" : "a member";
    boolean isUpperCase = isUpperCase(first);
    Set<String> taken = targets.properties.stream().map(Property::word).collect(toSet());
    boolean hasPrefixes =
        first.members().stream().anyMatch(one -> !Property.prefixOf(one.name()).isEmpty());
    List<Name> odd = new ArrayList<>();
    odd.add(new Name("with$sign", "a name with $"));
    odd.add(new Name("gr\u00f6\u00dfe", "a name with letters outside ASCII"));
    CONTEXTUAL_KEYWORDS.forEach(word -> odd.add(new Name(word, "a contextual keyword as a name")));
    List<Name> names =
        names(
            noun,
            name -> hasPrefixes ? Property.wordOf(name) : name,
            name ->
                !taken.contains(name)
                    && (isUpperCase
                        ? isConstantName(name)
                        : !isTypeName(name) && !isConstantName(name)),
            odd);
    names.add(new Name("line2", "a name with a digit"));
    List<Variation> variations =
        spread(names, role.stream().limit(MOST_PLACES_IN_A_ROLE).map(this::placeOf).toList());
    if (first.has(Member.Kind.GETTER)
        && !first.has(Member.Kind.COMPONENT)
        && !first.values().isEmpty()) {
      Variation control = asAccessor(first, plainName("plain"), null);
      variations.add(
          Math.min(variations.size(), NAMES_BEFORE_THE_ODD_ONES),
          asAccessor(first, "default", control));
    }
    byRole.add(variations);
  }

  private Place placeOf(Property property) {
    boolean namesAMethod =
        property.has(Member.Kind.COMPONENT)
            || property.members().stream()
                .anyMatch(one -> one.isMethod() && Property.prefixOf(one.name()).isEmpty());
    Variation control =
        renaming(property, plainName(isUpperCase(property) ? "PLAIN" : "plain"), "", null);
    return new Place(
        name ->
            !(namesAMethod && METHODS_OF_OBJECT.contains(name))
                && !name.equals("class")
                && !derives(name, property),
        (name, cause) -> renaming(property, name, cause, control));
  }

  private Variation renaming(
      Property property, String name, String cause, @Nullable Variation control) {
    // A name such as withX clashes only as long as x keeps its own.
    List<Property> needed =
        targets.properties.stream()
            .filter(one -> one.equals(property) || derives(name, one))
            .toList();
    Set<String> claims = new HashSet<>(Set.of("name " + name));
    needed.forEach(one -> claims.add("member " + one.word()));
    return new Variation(
        cause,
        "with " + property.word() + " renamed to " + name,
        new Scope(claims, needed.stream().flatMap(one -> one.spans().stream()).toList(), Set.of()),
        control,
        renamingTo(name, property));
  }

  private static boolean derives(String name, Property property) {
    String word = property.word();
    return name.matches(
        "[_$]*"
            + Pattern.quote(word)
            + "([\\p{Lu}_$\\d].*)?|.*[\\p{Ll}_$]"
            + Pattern.quote(Property.spelled("_", word).substring(1))
            + "(\\P{Ll}.*)?");
  }

  private static Variation asAccessor(Property property, String word, @Nullable Variation control) {
    Set<String> getters =
        property.members().stream()
            .filter(member -> member.kind() == Member.Kind.GETTER)
            .map(Member::name)
            .collect(toSet());
    Rewrite.Spelling spelling =
        (old, isMethod) -> {
          String prefix = Property.prefixOf(old);
          return isMethod
              ? Property.spelled(
                  prefix.isEmpty() && getters.contains(old)
                      ? "get"
                      : prefix.isEmpty() ? "set" : prefix,
                  word)
              : word + "Value";
        };
    return new Variation(
        "an accessor whose property is a keyword",
        "with the accessor of "
            + property.word()
            + " renamed to "
            + spelling.of(Collections.min(getters), true),
        new Scope(Set.of("member " + property.word(), "name " + word), property.spans(), Set.of()),
        control,
        rewrite -> rewrite.spellings.put(property.word(), spelling));
  }

  private void addTypes() {
    targets.model.types.values().stream()
        .filter(type ->
            targets.isFree(type)
                && (targets.output.mentions(type.simpleName()) || targets.subjects.contains(type)))
        .sorted(Comparator.comparing(type -> targets.roleOf(type).isEmpty()))
        .collect(groupingBy(this::roleOf, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .limit(MOST_ROLES)
        .forEach(this::addTypes);
    if (likeJavaLang) {
      byRole.add(
          Stream.concat(targets.output.onlyUsed().stream(), targets.output.declared().stream())
              .filter(NameVariations::isInJavaLang)
              .map(this::neighbour)
              .toList());
    }
  }

  /** A supertype is used in other ways than a member's type is. */
  private Object roleOf(DeclaredType type) {
    return List.of(
        targets.roleOf(type),
        type.isTopLevel(),
        targets.model.members.stream()
            .anyMatch(one -> one.value() != null && one.value().type().contains(type.name())));
  }

  private void addTypes(List<DeclaredType> role) {
    String own = role.get(0).simpleName();
    List<Name> odd =
        List.of(
            new Name(own + "$Part", "a name with $"),
            new Name(own + "\u00c4", "a name with letters outside ASCII"));
    byRole.add(
        spread(
            names(
                targets.roleOf(role.get(0)).isEmpty() ? "a type" : "an annotated type",
                name -> name,
                name -> isTypeName(name) && !isInJavaLang(name),
                odd),
            role.stream().limit(MOST_PLACES_IN_A_ROLE).map(this::placeOf).toList()));
  }

  private Place placeOf(DeclaredType type) {
    Variation control = renaming(type, plainName("Plain"), "", null);
    Set<String> taken =
        targets.model.types.values().stream()
            .filter(other -> other.isTopLevel() || other.topLevel().equals(type.topLevel()))
            .map(DeclaredType::simpleName)
            .collect(toSet());
    return new Place(
        name -> !taken.contains(name), (name, cause) -> renaming(type, name, cause, control));
  }

  private Variation renaming(
      DeclaredType type, String name, String cause, @Nullable Variation control) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (type.isTopLevel() && control != null && !name.startsWith(type.simpleName())) {
      traits.add(Trait.NAMES_A_TYPE);
    }
    if (!CharMatcher.ascii().matchesAllOf(name)) {
      traits.add(Trait.NO_COPIES); // The file system may refuse it, and with it all copies.
    }
    List<Span> focus = new ArrayList<>(List.of(type.keyword()));
    if (targets.roleOf(type).isEmpty()) {
      targets
          .model
          .typeUses()
          .filter(use -> use.type().equals(type.name()))
          .forEach(use -> focus.add(use.span()));
    }
    // A name such as ShopImpl clashes only as long as Shop keeps its own.
    Set<String> claims = new HashSet<>(Set.of("type " + type.name(), "name " + name));
    targets.model.types.values().stream()
        .filter(other -> name.contains(other.simpleName()))
        .forEach(other -> claims.add("type " + other.name()));
    return new Variation(
        cause,
        "with " + type.simpleName() + " renamed to " + name,
        new Scope(claims, focus, traits),
        control,
        rewrite -> rewrite.typeNames.put(type.name(), name));
  }

  private Variation neighbour(String name) {
    DeclaredType beside = targets.subjects.get(0);
    return new Variation(
        "a neighbour named " + name,
        "with a class " + name + " in the same package",
        new Scope(Set.of("neighbour"), List.of(beside.keyword()), Set.of(Trait.NAMES_A_TYPE)),
        null,
        rewrite -> rewrite.neighbours.put(name, beside.packageName()));
  }

  private void addTypeVariables() {
    Set<String> taken =
        targets.model.typeVariables.stream().map(FixtureModel.NameUse::name).collect(toSet());
    Set<String> types =
        targets.model.types.values().stream().map(DeclaredType::simpleName).collect(toSet());
    List<Place> places = new ArrayList<>();
    for (String old : new TreeSet<>(taken)) {
      if (!targets.isQuoted(old) && places.size() < MOST_PLACES_IN_A_ROLE) {
        Variation control = renamingVariable(old, plainName("Plain"), "", null);
        places.add(
            new Place(name -> true, (name, cause) -> renamingVariable(old, name, cause, control)));
      }
    }
    Predicate<String> fits =
        name ->
            isTypeName(name)
                && !taken.contains(name)
                && !types.contains(name)
                && (likeJavaLang || !isInJavaLang(name));
    byRole.add(spread(names("a type variable", name -> name, fits, List.of()), places));
  }

  private Variation renamingVariable(
      String old, String name, String cause, @Nullable Variation control) {
    List<Span> focus =
        targets.model.files.stream()
            .flatMap(file -> file.variableUses().stream())
            .filter(use -> use.name().equals(old))
            .map(FixtureModel.NameUse::span)
            .toList();
    return new Variation(
        cause,
        "with the type variable " + old + " renamed to " + name,
        new Scope(Set.of("variable " + old, "name " + name), focus, Set.of()),
        control,
        rewrite -> rewrite.variableNames.put(old, name));
  }

  private List<Name> names(
      String noun, UnaryOperator<String> asWord, Predicate<String> fits, List<Name> odd) {
    List<Name> names =
        Stream.concat(targets.output.declared().stream(), targets.output.onlyUsed().stream())
            .map(asWord)
            .filter(
                name -> SourceVersion.isName(name) && fits.test(name) && !targets.isQuoted(name))
            .distinct()
            .limit(MOST_NAMES)
            .map(name -> new Name(name, noun + " named " + name))
            .collect(toCollection(ArrayList::new));
    names.addAll(Math.min(names.size(), NAMES_BEFORE_THE_ODD_ONES), odd);
    return names;
  }

  /** Gives each name to one of the places, in turn, so that several fit into one compilation. */
  private static List<Variation> spread(List<Name> names, List<Place> places) {
    List<Variation> variations = new ArrayList<>();
    for (Name name : names) {
      Variation first = null;
      for (int i = places.size() - 1; i >= 0; i--) {
        Place place = places.get((variations.size() + i) % places.size());
        if (place.takes().test(name.text())) {
          first = place.named().apply(name.text(), name.cause()).orElse(first);
        }
      }
      if (first != null) {
        variations.add(first);
      }
    }
    return variations;
  }

  /** A name of letters alone that the fixture does not have. */
  private String plainName(String start) {
    int number = controls++;
    String ending =
        "" + (char) ('a' + number / LETTERS % LETTERS) + (char) ('a' + number % LETTERS);
    String name = start + (isConstantName(start) ? ending.toUpperCase(Locale.ROOT) : ending);
    Pattern inAnyCase = Pattern.compile(name, Pattern.CASE_INSENSITIVE);
    return targets.model.sources.stream()
            .anyMatch(file -> file.isJava() && inAnyCase.matcher(file.text()).find())
        ? plainName(start + start.substring(start.length() - 1))
        : name;
  }

  /** One capital is a constant's name for a member, but a type's in generated code. */
  private static boolean isUpperCase(Property property) {
    return isConstantName(property.word() + "_");
  }

  private static boolean isConstantName(String name) {
    return name.matches("\\p{Lu}[\\p{Lu}\\d_]+");
  }

  private static boolean isTypeName(String name) {
    return Character.isUpperCase(name.charAt(0)) && (name.length() <= 2 || !isConstantName(name));
  }

  private static boolean isInJavaLang(String name) {
    return Class.forName(Object.class.getModule(), "java.lang." + name) != null;
  }
}
