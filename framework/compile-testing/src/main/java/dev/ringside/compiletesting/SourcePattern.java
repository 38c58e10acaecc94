package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What the pattern of containsElementsIn may leave out: imports, and the fields, methods and member
 * types of any class, even an anonymous one. The rest must be there, in the source's order.
 * Ringside's own comparison then judges what is left.
 */
final class SourcePattern {
  private record Parsed(CompilationUnitTree unit, SourcePositions positions) {}

  private record Cut(int end, String replacement) {}

  private final Parsed source;
  private final List<String> breaches = new ArrayList<>();

  /** By their starts, from the last to the first. */
  private final SortedMap<Integer, Cut> cuts = new TreeMap<>(Collections.reverseOrder());

  private SourcePattern(Parsed source) {
    this.source = source;
  }

  /** How the source fails to match the pattern, if it does. */
  static Optional<String> mismatch(JavaFileObject pattern, JavaFileObject source) {
    String text = Contents.text(source);
    CompilationUnitTree wanted = parse(Contents.text(pattern)).unit();
    SourcePattern match = new SourcePattern(parse(text));
    match.walk(wanted.getTypeDecls(), match.source.unit().getTypeDecls(), "a file", false);
    // Ringside refuses a pattern with no type, such as a package-info, so both files get one.
    String filler =
        wanted.getModule() == null && namedIn(wanted.getTypeDecls()).isEmpty()
            ? "\nclass $ {}"
            : "";
    if (!match.cuts.isEmpty()) {
      Equivalence.requireThatItParses(source); // A cut could take a syntax error away.
    }
    return Equivalence.part(
            withText(pattern, Contents.text(pattern) + filler),
            withText(source, match.afterCuts(text) + filler))
        .map(Object::toString)
        .or(() -> match.breaches.stream().findFirst());
  }

  /**
   * Pairs the members of two types up.
   *
   * @param whole names what holds the members if none may be left out, and is null for a class
   * @param isInCode whether they lie in a body or an initialiser, which Ringside compares whole
   */
  private void walk(
      List<? extends Tree> wanted,
      List<? extends Tree> members,
      @Nullable String whole,
      boolean isInCode) {
    List<Tree> named = namedIn(members);
    List<String> names = named.stream().map(SourcePattern::nameOf).toList();
    List<String> wantedNames = wanted.stream().map(SourcePattern::nameOf).toList();
    List<Tree> leftOut = named.stream().filter(one -> !wantedNames.contains(nameOf(one))).toList();
    if (whole != null && !leftOut.isEmpty()) {
      breaches.add(
          "The pattern leaves out %s. It may leave out members of a class, but not of %s."
              .formatted(nameOf(leftOut.get(0)), whole));
    }
    List<Tree> replaced = isInCode && whole == null ? cut(leftOut, named) : List.of();
    int last = 0;
    for (Tree member : namedIn(wanted)) {
      int place = names.indexOf(nameOf(member));
      if (place >= 0 && place < last) {
        breaches.add(
            "The pattern has %s after %s, but the source has it before."
                .formatted(nameOf(member), names.get(last)));
      }
      if (place >= 0 && !replaced.contains(named.get(place))) {
        walkInto(member, named.get(place), isInCode);
      }
      last = Math.max(last, place);
    }
    List<? extends Tree> wantedBlocks = blocksIn(wanted);
    List<? extends Tree> blocks = blocksIn(members);
    if (wantedBlocks.size() < blocks.size()) {
      breaches.add(
          "The pattern leaves out an initialiser block. It must have all those of its types.");
    }
    for (int i = 0; i < Math.min(wantedBlocks.size(), blocks.size()); i++) {
      walkInto(wantedBlocks.get(i), blocks.get(i), isInCode);
    }
  }

  private void walkInto(Tree wanted, Tree member, boolean isInCode) {
    List<ClassTree> wantedTypes = outermostTypesIn(wanted);
    List<ClassTree> types = outermostTypesIn(member);
    for (int i = 0; i < Math.min(wantedTypes.size(), types.size()); i++) {
      ClassTree type = types.get(i);
      walk(
          wantedTypes.get(i).getMembers(),
          type.getMembers(),
          type.getKind() == Tree.Kind.CLASS ? null : "an interface, an enum or a record",
          isInCode || !(member instanceof ClassTree));
    }
  }

  /**
   * Takes members out of the source's text, and keeps its line numbers. Fields that share a
   * declaration share their start, so those that stay are written anew.
   *
   * @return the members whose text is gone
   */
  private List<Tree> cut(List<Tree> leftOut, List<Tree> all) {
    List<Tree> replaced = new ArrayList<>();
    all.stream()
        .collect(groupingBy(one -> (int) source.positions().getStartPosition(source.unit(), one)))
        .forEach((start, declared) -> {
          Tree last = declared.get(declared.size() - 1);
          int end = (int) source.positions().getEndPosition(source.unit(), last);
          if (!Collections.disjoint(declared, leftOut) && start >= 0 && end > start) {
            String kept =
                declared.stream()
                    .filter(one -> !leftOut.contains(one))
                    .map(one -> one + ";")
                    .collect(joining());
            cuts.put(start, new Cut(end, kept));
            replaced.addAll(declared);
          }
        });
    return replaced;
  }

  private String afterCuts(String text) {
    StringBuilder rest = new StringBuilder(text);
    cuts.forEach((start, cut) ->
        rest.replace(
            start,
            cut.end(),
            cut.replacement() + text.substring(start, cut.end()).replaceAll("[^\r\n]", "")));
    return rest.toString();
  }

  private static List<ClassTree> outermostTypesIn(Tree tree) {
    List<ClassTree> types = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
        types.add(type);
        return null;
      }
    }.scan(tree, null);
    return types;
  }

  private static List<? extends Tree> blocksIn(List<? extends Tree> members) {
    return members.stream().filter(BlockTree.class::isInstance).toList();
  }

  private static List<Tree> namedIn(List<? extends Tree> members) {
    return members.stream().filter(one -> !nameOf(one).isEmpty()).map(Tree.class::cast).toList();
  }

  /** Empty for a block or a stray semicolon. */
  private static String nameOf(Tree member) {
    if (member instanceof ClassTree type) {
      return "the type " + type.getSimpleName();
    } else if (member instanceof VariableTree field) {
      return "the field " + field.getName();
    } else if (member instanceof MethodTree method) {
      // Annotations are left to the comparison, which knows their spellings.
      return method.getParameters().stream()
          .map(one -> String.valueOf(one.getType()).replaceAll("@[\\w.]+(\\(.*?\\))? ?", ""))
          .collect(joining(", ", method.getName() + "(", ")"));
    }
    return "";
  }

  private static JavaFileObject withText(JavaFileObject file, String text) {
    return new ForwardingJavaFileObject<>(file) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  /** Syntax errors are left to the comparison. */
  private static Parsed parse(String text) {
    List<JavaFileObject> source =
        List.of(JavaFileObjects.forSourceString("Any", text.replaceFirst("^\\uFEFF", " ")));
    JavaCompiler javac = SystemCompiler.get();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      // Or javac would search the class path for plugins.
      files.setLocation(StandardLocation.CLASS_PATH, List.of());
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(), files, ignored -> {}, List.of("-proc:none"), null, source);
      return new Parsed(task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot parse a source", e);
    }
  }
}
