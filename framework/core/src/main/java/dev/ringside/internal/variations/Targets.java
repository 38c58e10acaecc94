package dev.ringside.internal.variations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.ringside.source.Source;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;

/**
 * What of a fixture is worth changing, and may be changed. A name that stands in a string, an
 * option or a resource, or in the name of a generated type that a declaration uses, has a meaning
 * that no rewriting can follow.
 */
public final class Targets {
  private static final Pattern WORD =
      Pattern.compile("\\p{javaJavaIdentifierStart}[\\p{L}\\p{N}_]*");

  final FixtureModel model;
  final GeneratedNames output;
  final List<Property> properties;

  /** The types that carry the processors' annotations, on themselves or on a member. */
  final List<DeclaredType> subjects;

  /** The top-level types that stay as they are: annotations, and what those need. */
  final Set<String> shared;

  private final Set<String> processed;
  private final Set<String> quoted = new HashSet<>();
  private final SetMultimap<String, String> annotationsWithin = LinkedHashMultimap.create();

  /**
   * @param offered the annotations that the processors were called for
   */
  public Targets(
      FixtureModel model, Set<String> offered, List<String> options, List<Source> generated) {
    this.model = model;
    this.output = new GeneratedNames(generated);
    this.properties = Property.among(model.members);
    Set<String> own = Sets.filter(offered, name -> !name.startsWith("java.lang."));
    this.processed = Set.copyOf(own.isEmpty() ? offered : own);
    this.shared =
        new Reach(model, new Edits())
            .from(
                model.types.values().stream()
                    .filter(type -> type.kind() == ElementKind.ANNOTATION_TYPE && type.isTopLevel())
                    .map(DeclaredType::topLevel)
                    .toList());
    annotationsWithin.putAll(model.constructorAnnotations);
    model.members.forEach(member -> annotationsWithin.putAll(member.owner(), member.annotations()));
    List<DeclaredType> open =
        model.types.values().stream()
            .filter(type -> !shared.contains(type.topLevel()))
            .filter(type -> type.kind() != ElementKind.ANNOTATION_TYPE)
            .toList();
    List<DeclaredType> annotated = open.stream().filter(type -> !roleOf(type).isEmpty()).toList();
    this.subjects = annotated.isEmpty() ? open : annotated;
    model.strings.forEach(this::addQuoted);
    options.stream()
        .filter(option -> option.startsWith("-A"))
        .forEach(one -> addQuoted(one.substring(one.indexOf('=') + 1)));
    model.sources.stream()
        .filter(file -> !file.isJava())
        .forEach(file -> addQuoted(file.path() + " " + new String(file.bytes(), UTF_8)));
  }

  public FixtureModel model() {
    return model;
  }

  /** The qualified names of the annotated types that the output names. */
  List<DeclaredType> subjectsInTheOutput() {
    return subjects.stream().filter(type -> output.mentions(type.simpleName())).toList();
  }

  /** The processors' annotations on a type and on its members. */
  Set<String> roleOf(DeclaredType type) {
    return Sets.intersection(
        Sets.union(type.annotations(), annotationsWithin.get(type.name())), processed);
  }

  boolean isAnnotated(DeclaredType type) {
    return !Collections.disjoint(type.annotations(), processed);
  }

  boolean isQuoted(String name) {
    return quoted.contains(Property.wordOf(name).toLowerCase(Locale.ROOT));
  }

  boolean isFree(DeclaredType type) {
    return !shared.contains(type.topLevel())
        && type.kind() != ElementKind.ANNOTATION_TYPE
        && !isQuoted(type.simpleName())
        && model.unresolved.stream().noneMatch(name -> name.contains(type.simpleName()));
  }

  boolean isFree(Property property) {
    return !isQuoted(property.word())
        && model.unresolved.stream().noneMatch(property.word()::equalsIgnoreCase)
        && property.members().stream()
            .allMatch(member ->
                member.overrides() != Member.Overrides.A_LIBRARY
                    && !shared.contains(model.type(member.owner()).topLevel())
                    && model.type(member.owner()).kind() != ElementKind.ANNOTATION_TYPE);
  }

  /** Whether types may leave their packages. */
  public boolean mayMove() {
    return !model.hasModules()
        && subjects.stream()
            .map(DeclaredType::packageName)
            .noneMatch(name -> !name.isEmpty() && isQuoted(FixtureModel.lastPartOf(name)));
  }

  /** Whether it holds a value, as opposed to leading to an annotated type as {@code build} does. */
  boolean isPlain(Property property) {
    return property.values().stream()
        .map(value -> model.types.get(value.type().replaceFirst("<.*", "")))
        .noneMatch(type -> type != null && isAnnotated(type));
  }

  /**
   * The free properties that reach the output or carry an annotation, in groups that a processor
   * would treat alike. Those nearest to the annotations come first.
   */
  List<List<Property>> propertiesByRole() {
    return byRole(one -> output.mentions(one.word()) || isAnnotated(one));
  }

  /**
   * Also those of annotated types that the output does not name, whose types a processor may read.
   */
  List<List<Property>> propertiesWithinReachByRole() {
    return byRole(one -> output.mentions(one.word()) || isAnnotated(one) || isInASubject(one));
  }

  private List<List<Property>> byRole(Predicate<Property> counts) {
    return List.copyOf(
        properties.stream()
            .filter(one -> isFree(one) && counts.test(one))
            .sorted(
                Comparator.comparingInt(this::distanceOf)
                    .thenComparing(one -> !output.mentions(one.word())))
            .collect(groupingBy(this::roleOf, LinkedHashMap::new, toList()))
            .values());
  }

  private boolean isInASubject(Property property) {
    return property.members().stream().anyMatch(one -> !roleOf(model.type(one.owner())).isEmpty());
  }

  private boolean isAnnotated(Property property) {
    return property.members().stream()
        .anyMatch(member -> !Collections.disjoint(member.annotations(), processed));
  }

  private int distanceOf(Property property) {
    return (isAnnotated(property) ? 0 : isInASubject(property) ? 2 : 4)
        + (isPlain(property) ? 0 : 1);
  }

  private Object roleOf(Property property) {
    return List.of(
        distanceOf(property),
        output.mentions(property.word()),
        property.members().stream()
            .map(one -> List.of(one.kind(), one.annotations(), roleOf(model.type(one.owner()))))
            .collect(toSet()));
  }

  private void addQuoted(String text) {
    WORD.matcher(text)
        .results()
        .forEach(word -> quoted.add(Property.wordOf(word.group()).toLowerCase(Locale.ROOT)));
  }
}
