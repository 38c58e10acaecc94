package dev.ringside.source;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.ringside.internal.base.Layout;
import dev.ringside.source.ParsedFile.Input;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;

/** Parses Java sources and compares their trees. */
final class JavaComparison {
  /** Far more than javac has, so that whatever it accepts can be walked. Only used pages cost. */
  private static final long STACK_BYTES = 512L << 20;

  private JavaComparison() {}

  static Optional<Difference> whole(SourceComparison rules, Source expected, Source actual) {
    return withDeepStack(() -> compare(rules, expected, actual, false));
  }

  static Optional<Difference> part(SourceComparison rules, Source expected, Source actual) {
    return withDeepStack(() -> compare(rules, expected, actual, true));
  }

  static Optional<Difference> members(SourceComparison rules, List<String> texts, Source actual) {
    if (texts.isEmpty()) {
      throw new IllegalArgumentException("Give at least one member to look for.");
    }
    return withDeepStack(() -> findMembers(rules, texts, actual));
  }

  private static Optional<Difference> compare(
      SourceComparison rules, Source expected, Source actual, boolean partial) {
    Input left = input(rules, "expected", expected);
    Input right = input(rules, "actual", actual);
    if (!partial
        && !rules.has(SourceComparison.Option.JAVADOC)
        && Layout.isTheOnlyDifference(left.text, right.text)) {
      ParsedFile.parse(List.of(left)); // If one parses, so does the other.
      return Optional.empty();
    }
    List<ParsedFile> files = ParsedFile.parse(List.of(left, right));
    if (partial
        && files.get(0).unit().getTypeDecls().isEmpty()
        && files.get(0).unit().getModule() == null) {
      throw new IllegalArgumentException("The expected source declares no type to look for.");
    }
    Findings findings = new Findings();
    new NodeDiff(files.get(0), files.get(1), findings)
        .compareFiles(
            new NodeBuilder(rules, files.get(0), new Names(files.get(0).unit())).unit(),
            new NodeBuilder(rules, files.get(1), new Names(files.get(1).unit())).unit(),
            partial);
    return findings.toDifference(expected.text(), actual.text());
  }

  private static Optional<Difference> findMembers(
      SourceComparison rules, List<String> texts, Source actual) {
    ParsedFile actualFile = ParsedFile.parse(List.of(input(rules, "actual", actual))).get(0);
    ClassTree type = mainType(actualFile, actual.path());
    Names names = new Names(actualFile.unit());
    Node actualType = new NodeBuilder(rules, actualFile, names).node(type);
    Findings findings = new Findings();
    for (String text : texts) {
      ParsedFile wanted = parseAsMembersOf(type, rules.mask(text));
      ClassTree holder = mainType(wanted, "");
      if (holder.getMembers().isEmpty() || wanted.unit().getTypeDecls().size() > 1) {
        throw new IllegalArgumentException("This text is no list of members: \"" + text + "\"");
      }
      new NodeDiff(wanted, actualFile, findings)
          .findMembers(new NodeBuilder(rules, wanted, names).node(holder), actualType);
    }
    return findings.toDifference(String.join("\n\n", texts), actual.text());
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
    List<ClassTree> types =
        file.unit().getTypeDecls().stream()
            .filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast)
            .toList();
    return types.stream()
        .filter(type -> ("/" + path).endsWith("/" + type.getSimpleName() + ".java"))
        .findFirst()
        .or(() -> types.stream().findFirst())
        .orElseThrow(() -> new IllegalArgumentException(path + " declares no type."));
  }

  private static Input input(SourceComparison rules, String side, Source source) {
    return new Input(side + " source " + source.path(), rules.mask(source.text()));
  }

  private static <T> T withDeepStack(Callable<T> work) {

    FutureTask<T> task = new FutureTask<>(work);
    new Thread(null, task, "ringside-comparison", STACK_BYTES).start();
    try {
      return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      if (cause instanceof IllegalArgumentException) {
        // Made anew, so that its stack trace leads to the test.
        throw new IllegalArgumentException(cause.getMessage());
      }
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }
}
