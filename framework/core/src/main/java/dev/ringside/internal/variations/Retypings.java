package dev.ringside.internal.variations;

import com.google.common.collect.Iterators;
import dev.ringside.internal.variations.Variation.Scope;
import dev.ringside.internal.variations.Variation.Trait;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Variations that give a member another type. */
public final class Retypings {
  private static final int MOST_ROLES = 3;
  private static final Source TYPE_USE =
      Source.of(
          """
          package awkward;

          @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE)
          public @interface Nullable {}
          """);

  private Retypings() {}

  /** Array, primitive, wildcard, raw and annotated types. */
  static List<Variation> shapes(Targets targets) {
    List<Variation> all = new ArrayList<>();
    for (List<Property> role : byRole(targets)) {
      Property first = role.get(0);
      Variation control = toAnotherClass(first);
      all.add(control);
      Iterator<Property> next = Iterators.cycle(role);
      BiConsumer<String, String> add =
          (cause, type) -> all.add(retyping(cause, next.next(), type, control));
      add.accept("a member of an array type", "int[]");
      add.accept("a member of a primitive type", "double");
      add.accept("a member of a wildcard type", "java.util.List<? extends Number>");
      add.accept("a member of a raw type", "java.util.List");
      add.accept("a type-use annotation", "java.lang.@awkward.Nullable String");
      add.accept("a type-use annotation", "java.util.List<java.lang.@awkward.Nullable String>");
      add.accept("a member of an array type", "String[][]");
      add.accept("a member of a wildcard type", "java.util.List<?>");
      Property listed = next.next();
      Variation array = retyping("a member of an array type", listed, "String[]", control);
      all.add(array);
      all.add(retyping("a type-use annotation", listed, "String @awkward.Nullable []", array));
      add.accept("a type-use annotation", "java.lang.Thread.@awkward.Nullable State");
      add.accept("a member of a primitive type", "boolean");
      add.accept("a member of a wildcard type", "java.util.List<? super Integer>");
      add.accept("a member of an array type", "java.util.List<String>[]");
      add.accept("a member of a primitive type", "char");
      add.accept("a member of a primitive type", "float");
    }
    return all;
  }

  /** Variations that go together, and give each member another plain class. */
  public static List<Variation> ofAllMembers(Targets targets) {
    return byRole(targets).stream().flatMap(List::stream).map(Retypings::toAnotherClass).toList();
  }

  /** Members whose types have one simple name. */
  public static List<Variation> namesakes(Targets targets) {
    List<Property> properties = byRole(targets).stream().flatMap(List::stream).limit(2).toList();
    return properties.isEmpty()
        ? List.of()
        : List.of(twoTypes(properties, "Thing", twoTypes(properties, "Other", null)));
  }

  static List<List<Property>> byRole(Targets targets) {
    return targets.propertiesWithinReachByRole().stream()
        .map(role -> role.stream().filter(one -> mayBeRetyped(one, targets)).toList())
        .filter(role -> !role.isEmpty())
        .limit(MOST_ROLES)
        .toList();
  }

  /** A default value that an annotation gives as code fits only the type that there is. */
  private static boolean mayBeRetyped(Property property, Targets targets) {
    return !property.values().isEmpty()
        && targets.isPlain(property)
        && property.members().stream()
            .flatMap(member -> member.arguments().stream())
            .noneMatch(targets.output::holdsAsCode);
  }

  private static Variation toAnotherClass(Property property) {
    String other = property.values().get(0).type().endsWith("String") ? "Integer" : "String";
    return retyping("a member of another class", property, other, null);
  }

  private static Variation retyping(
      String cause, Property property, String type, @Nullable Variation control) {
    return new Variation(
        cause,
        "with " + property.word() + " of type " + type,
        // A processor may well choose members by their class.
        new Scope(
            Set.of("member " + property.word()),
            property.spans(),
            control == null ? Set.of(Trait.RETYPES, Trait.MAY_LOSE_OUTPUT) : Set.of(Trait.RETYPES)),
        control,
        rewrite -> {
          rewrite.retype(property, type);
          if (type.contains("@")) {
            rewrite.added.add(TYPE_USE);
          }
        });
  }

  private static Variation twoTypes(
      List<Property> properties, String second, @Nullable Variation control) {
    String other = "awkward.two." + second;
    return new Variation(
        "members whose types have one simple name",
        "with the types awkward.one.Thing and " + other,
        new Scope(
            Set.copyOf(properties.stream().map(one -> "member " + one.word()).toList()),
            properties.stream().flatMap(one -> one.spans().stream()).toList(),
            Set.of()),
        control,
        rewrite -> {
          rewrite.added.add(Source.of("package awkward.one;\n\npublic class Thing {}\n"));
          rewrite.added.add(Source.of("package awkward.two;\n\npublic class " + second + " {}\n"));
          if (properties.size() == 1) {
            rewrite.retype(properties.get(0), "java.util.Map<awkward.one.Thing, " + other + ">");
          } else {
            rewrite.retype(properties.get(0), "awkward.one.Thing");
            rewrite.retype(properties.get(1), other);
          }
        });
  }
}
