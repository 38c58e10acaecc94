package dev.ringside.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.ringside.internal.syntax.Layout;
import dev.ringside.source.ParsedFile.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses Java sources and compares their trees. */
final class JavaComparison {
  private JavaComparison() {}

  static Optional<Difference> compare(SourceComparison rules, Source expected, Source actual) {
    String expectedText = expected.text();
    String actualText = actual.text();
    Masks masks = rules.masksFor(List.of(expectedText, actualText));
    Input left = input("expected", expected, masks.inJava(expectedText));
    Input right = maskedActual(actual, actualText, masks);
    if (!rules.has(SourceComparison.Option.PARTIAL)
        && !rules.comparesAnyComments()
        && Layout.isTheOnlyDifference(left.text, right.text)) {
      requireThatItParses(left); // If one parses, so does the other.
      return Optional.empty();
    }
    return DeepStack.ifNeededFor(
        Stream.of(left.text, right.text),
        () -> compareTrees(rules, left, right).build(expectedText, actualText));
  }

  static Optional<Difference> members(
      SourceComparison rules, @Nullable String typeName, List<String> texts, Source actual) {
    if (texts.isEmpty()) {
      throw new IllegalArgumentException("Give at least one member to look for.");
    }
    return DeepStack.ifNeededFor(
        Stream.concat(texts.stream(), Stream.of(actual.text())),
        () -> findMembers(rules, typeName, texts, actual));
  }

  private static DifferenceBuilder compareTrees(SourceComparison rules, Input left, Input right) {
    boolean partial = rules.has(SourceComparison.Option.PARTIAL);
    List<ParsedFile> files = ParsedFile.parse(List.of(left, right));
    if (partial && files.get(0).types().isEmpty() && files.get(0).unit().getModule() == null) {
      throw new IllegalArgumentException("The expected source declares no type to look for.");
    }
    NamesInScope scope = new NamesInScope(rules.supertypes());
    List<NodeBuilder> builders =
        files.stream().map(file -> builder(rules, file, new Imports(file.unit()), scope)).toList();
    // A part may leave out the header, but one that it has must be there.
    boolean withHeader = !partial || builders.get(0).hasOwnComments(files.get(0).unit());
    DifferenceBuilder difference = new DifferenceBuilder();
    new NodeDiff(files.get(0), files.get(1), difference)
        .compareFiles(builders.get(0).unit(withHeader), builders.get(1).unit(withHeader), partial);
    return difference;
  }

  private static Optional<Difference> findMembers(
      SourceComparison rules, @Nullable String typeName, List<String> texts, Source actual) {
    Masks masks = rules.masksFor(List.of(String.join("\n", texts), actual.text()));
    ParsedFile actualFile =
        ParsedFile.parse(List.of(maskedActual(actual, actual.text(), masks))).get(0);
    Imports imports = new Imports(actualFile.unit());
    String path =
        typeName != null && typeName.startsWith(imports.ownPackage)
            ? typeName.substring(imports.ownPackage.length())
            : "";
    ClassTree type =
        typeName == null
            ? mainType(actualFile, actual.path())
            : typeAt(path, actualFile.types())
                .orElseThrow(() ->
                    new IllegalArgumentException(
                        actual.path() + " declares no type " + typeName + "."));
    String enclosing = path.substring(0, Math.max(0, path.lastIndexOf('.')));
    NamesInScope scope = new NamesInScope(rules.supertypes());
    NodeBuilder actualBuilder = builder(rules, actualFile, imports, scope);
    List<ParsedFile> wanted = new ArrayList<>();
    List<NodeBuilder> builders = new ArrayList<>();
    for (String text : texts) {
      ParsedFile file = parseAsMembersOf(type, masks.inJava(text));
      if (file.types().size() > 1 || file.types().get(0).getMembers().isEmpty()) {
        throw new IllegalArgumentException("This text is no list of members: \"" + text + "\"");
      }
      NodeBuilder builder = builder(rules, file, imports, scope);
      if (builder.hasOwnComments(file.types().get(0))) {
        throw new IllegalArgumentException(
            "This text has a comment that belongs to no type, method or field in it: \""
                + text
                + "\". Compare that comment with containsElementsIn.");
      }
      wanted.add(file);
      builders.add(builder);
    }
    Node actualType = actualBuilder.typeIn(enclosing, type);
    DifferenceBuilder difference = new DifferenceBuilder();
    for (int i = 0; i < wanted.size(); i++) {
      new NodeDiff(wanted.get(i), actualFile, difference)
          .findMembers(builders.get(i).typeIn(enclosing, wanted.get(i).types().get(0)), actualType);
    }
    return difference.build(String.join("\n\n", texts), actual.text());
  }

  /** Also adds the file to the scope, so make all builders before asking any for a node. */
  private static NodeBuilder builder(
      SourceComparison rules, ParsedFile file, Imports imports, NamesInScope scope) {
    if (rules.resolvesNames()) {
      scope.add(file, imports);
    }
    return new NodeBuilder(rules, file, new Names(imports, scope));
  }

  private static ParsedFile parseAsMembersOf(ClassTree type, String text) {
    String name = type.getSimpleName().toString();
    String header =
        switch (type.getKind()) {
          case INTERFACE -> "interface " + name + " {";
          case ANNOTATION_TYPE -> "@interface " + name + " {";
          case RECORD -> "record " + name + "() {";
          case ENUM -> "enum " + name + " {";
          default -> "class " + name + " {";
        };
    // JavaPoet prints a constructor under this name while it belongs to no type.
    String members =
        text.replaceFirst(
            "(?m)^((?:public |protected |private )?(?:<.*> )?)Constructor(?=\\(| \\{)",
            "$1" + Matcher.quoteReplacement(name));
    try {
      return parseMembers(header + members);
    } catch (IllegalArgumentException e) {
      if (type.getKind() != Tree.Kind.ENUM) {
        throw e;
      }
      return parseMembers(header + ";" + members); // No constants, but other members.
    }
  }

  private static ParsedFile parseMembers(String unclosedType) {
    return ParsedFile.parse(List.of(new Input("expected member", unclosedType + "\n}"))).get(0);
  }

  private static ClassTree mainType(ParsedFile file, String path) {
    List<ClassTree> types = file.types();
    return types.stream()
        .filter(type -> ("/" + path).endsWith("/" + type.getSimpleName() + ".java"))
        .findFirst()
        .or(() -> types.stream().findFirst())
        .orElseThrow(() -> new IllegalArgumentException(path + " declares no type."));
  }

  /** The type at a path such as {@code Outer.Inner}, which starts at one of these trees. */
  private static Optional<ClassTree> typeAt(String path, List<? extends Tree> trees) {
    String first = Imports.firstPart(path);
    for (Tree tree : trees) {
      if (tree instanceof ClassTree type && type.getSimpleName().contentEquals(first)) {
        return first.equals(path)
            ? Optional.of(type)
            : typeAt(path.substring(first.length() + 1), type.getMembers());
      }
    }
    return Optional.empty();
  }

  /** A mask must not make a source parse that the compiler would reject. */
  private static Input maskedActual(Source actual, String text, Masks masks) {
    String masked = masks.inJava(text);
    if (!masked.equals(text)) {
      requireThatItParses(input("actual", actual, text));
    }
    return input("actual", actual, masked);
  }

  private static void requireThatItParses(Input input) {
    boolean unused =
        DeepStack.ifNeededFor(
            Stream.of(input.text),
            () -> {
              ParsedFile.requireThatItParses(input);
              return true;
            });
  }

  private static Input input(String side, Source source, String text) {
    return new Input(side + " source " + source.path(), text);
  }
}
