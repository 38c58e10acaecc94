package dev.ringside.source;

import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.syntax.SystemCompiler;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * Compares files by what they say: Java sources by their syntax trees, other text line by line
 * whatever its line ends, and anything else by its bytes. It is immutable and thread-safe.
 *
 * <p>In Java, the standard comparison ignores layout, comments and mere spelling: the order of
 * modifiers, imports and annotation arguments, how a literal is written, where array brackets
 * stand, {@code value =}, stray semicolons between declarations, and the parentheses around one
 * lambda parameter. Paths are not compared.
 *
 * <p>Kotlin sources are compared by their tokens, without comments and layout, but with the line
 * breaks that can change the meaning. {@link #ignoringMemberOrder} and {@link #resolvingImports} do
 * not act on them.
 */
public final class SourceComparison {
  enum Option {
    JAVADOC,
    COMMENTS,
    ANY_MEMBER_ORDER,
    RESOLVED_IMPORTS,
    IMPLIED_MODIFIERS,
    PARTIAL
  }

  private static final SourceComparison STANDARD =
      new SourceComparison(Set.of(), Set.of(), List.of(), null);

  private final Set<Option> options;
  private final Set<String> ignoredAnnotations;
  private final List<Pattern> masks;
  private final @Nullable ClassLoader supertypes;

  private SourceComparison(
      Set<Option> options,
      Set<String> ignoredAnnotations,
      List<Pattern> masks,
      @Nullable ClassLoader supertypes) {
    this.options = options;
    this.ignoredAnnotations = ignoredAnnotations;
    this.masks = masks;
    this.supertypes = supertypes;
  }

  /** The comparison without options. */
  public static SourceComparison standard() {
    return STANDARD;
  }

  /** Also compares the words of Javadoc comments, however they are wrapped. */
  public SourceComparison comparingJavadoc() {
    return with(Option.JAVADOC);
  }

  /**
   * Also compares the words of all comments, Javadoc and a licence header too, however they are
   * wrapped. Each must belong to the same type, method or field.
   */
  public SourceComparison comparingComments() {
    return with(Option.COMMENTS);
  }

  /**
   * Ignores the order of types and members. Enum constants, record components and initialisers that
   * may depend on each other keep theirs.
   */
  public SourceComparison ignoringMemberOrder() {
    return with(Option.ANY_MEMBER_ORDER);
  }

  /** Ignores every annotation called {@code Generated}, and its import. */
  public SourceComparison ignoringGenerated() {
    return ignoringAnnotations("Generated");
  }

  /**
   * Ignores these annotations, and their imports if nothing else uses them. A simple name stands
   * for any package.
   */
  public SourceComparison ignoringAnnotations(String... names) {
    Set<String> all = new HashSet<>(ignoredAnnotations);
    for (String name : names) {
      if (!SourceVersion.isName(name)) {
        throw new IllegalArgumentException(
            "\"" + name + "\" is no annotation's name. Give it as Nullable or demo.Nullable.");
      }
      all.add(name);
    }
    return new SourceComparison(options, Set.copyOf(all), masks, supertypes);
  }

  /**
   * Treats an imported name and its qualified form as equal, and so too for {@code java.lang} and
   * the file's own package. An import with {@code *} settles nothing, and is still compared. Nor is
   * a name resolved that a variable, a method or a nested type may hide.
   */
  public SourceComparison resolvingImports() {
    return with(Option.RESOLVED_IMPORTS);
  }

  /**
   * Finds a source's supertypes in this loader, in place of the test's, to learn which names their
   * members hide. Assertions about a compilation pass its loader themselves.
   */
  public SourceComparison withSupertypesFrom(ClassLoader loader) {
    return new SourceComparison(options, ignoredAnnotations, masks, Objects.requireNonNull(loader));
  }

  /**
   * Treats all text that matches one of these regular expressions as the same, in files of any
   * kind. This is for dates and versions.
   */
  public SourceComparison masking(String... regexes) {
    List<Pattern> all = new ArrayList<>(masks);
    for (String regex : regexes) {
      Pattern mask = Pattern.compile(regex);
      if (mask.matcher("").matches()) {
        throw new IllegalArgumentException(
            "The mask \"" + regex + "\" matches empty text. Write it to match just what varies.");
      }
      all.add(mask);
    }
    return new SourceComparison(options, ignoredAnnotations, List.copyOf(all), supertypes);
  }

  /**
   * How the actual file differs from the expected one, if it does. They are compared as Java if the
   * actual one is a Java source. A byte-order mark that only the actual file has is a difference.
   *
   * @throws IllegalArgumentException if a Java source does not parse, with the position
   */
  public Optional<Difference> compare(Source expected, Source actual) {
    return TextComparison.unexpectedByteOrderMark(expected, actual)
        .or(() ->
            actual.isJava()
                ? asJava(() -> JavaComparison.compare(this, expected, actual))
                : actual.isKotlin()
                    ? KotlinComparison.compare(this, expected, actual)
                    : TextComparison.compare(this, expected, actual));
  }

  /**
   * As {@link #compare}, but the actual source may have more imports, types and members, and in any
   * order that {@link #ignoringMemberOrder} allows. The types that the expected source names must
   * have the same headers.
   */
  public Optional<Difference> compareAsPart(Source expected, Source actual) {
    requireNoKotlin(actual);
    return asJava(() -> JavaComparison.compare(with(Option.PARTIAL), expected, actual));
  }

  /**
   * Which of these members the main type of a source lacks or declares otherwise. Each text holds
   * fields, methods, constructors, enum constants or nested types, which may be partial themselves.
   * Their names are read with the source's imports, so they can be simple or qualified. Modifiers
   * that an interface implies can be left out or added. The members of one text must stand in an
   * order that {@link #ignoringMemberOrder} allows.
   *
   * @throws IllegalArgumentException if a text declares no member or does not parse
   */
  public Optional<Difference> compareMembers(List<String> members, Source actual) {
    return members(null, members, actual);
  }

  /**
   * As {@link #compareMembers(List, Source)}, for any top-level or member type of the source, given
   * by its qualified name.
   *
   * @throws IllegalArgumentException also if the source declares no such type
   */
  public Optional<Difference> compareMembers(String type, List<String> members, Source actual) {
    return members(Objects.requireNonNull(type), members, actual);
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  Set<String> ignoredAnnotations() {
    return ignoredAnnotations;
  }

  boolean resolvesNames() {
    return has(Option.RESOLVED_IMPORTS)
        || ignoredAnnotations.stream().anyMatch(name -> name.contains("."));
  }

  ClassLoader supertypes() {
    return supertypes == null ? TestLoader.get() : supertypes;
  }

  Masks masksFor(List<String> texts) {
    return new Masks(masks, texts);
  }

  private Optional<Difference> members(@Nullable String type, List<String> members, Source actual) {
    requireNoKotlin(actual);
    SourceComparison rules = resolvingImports().with(Option.IMPLIED_MODIFIERS).with(Option.PARTIAL);
    return asJava(() -> JavaComparison.members(rules, type, members, actual));
  }

  private static void requireNoKotlin(Source actual) {
    if (actual.isKotlin()) {
      throw new IllegalArgumentException(
          actual
              + " is Kotlin, which can be compared only as a whole. Use isEquivalentTo, or assert on its text.");
    }
  }

  /** Whether Javadoc counts, or all comments do. */
  public boolean comparesAnyComments() {
    return has(Option.JAVADOC) || has(Option.COMMENTS);
  }

  private static Optional<Difference> asJava(Supplier<Optional<Difference>> comparison) {
    SystemCompiler.requirePresent(); // Without it, a missing javac would be a NoClassDefFoundError.
    return comparison.get();
  }

  private SourceComparison with(Option option) {
    Set<Option> all = EnumSet.of(option);
    all.addAll(options);
    return new SourceComparison(all, ignoredAnnotations, masks, supertypes);
  }
}
