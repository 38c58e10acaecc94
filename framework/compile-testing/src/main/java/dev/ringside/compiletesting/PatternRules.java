package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * What containsElementsIn demands beyond Ringside's own comparison: the source's order of types and
 * members, and all its initialiser blocks.
 */
final class PatternRules {
  private PatternRules() {}

  /** Both files must parse, and the source must have the pattern's declarations. */
  static Optional<String> firstBreach(JavaFileObject pattern, JavaFileObject source) {
    return firstBreach(typesIn(pattern), typesIn(source));
  }

  private static Optional<String> firstBreach(
      List<? extends Tree> pattern, List<? extends Tree> source) {
    if (initialisersIn(pattern) < initialisersIn(source)) {
      return Optional.of(
          "The pattern leaves out an initialiser block. It must have all those of its types.");
    }
    Map<String, Integer> places = new HashMap<>();
    for (int i = 0; i < source.size(); i++) {
      int place = i;
      nameOf(source.get(i)).ifPresent(name -> places.putIfAbsent(name, place));
    }
    int last = 0;
    for (Tree member : pattern) {
      Integer place = nameOf(member).map(places::get).orElse(null);
      if (place == null) {
        continue;
      } else if (place < last) {
        return Optional.of(
            "The pattern has "
                + nameOf(member).orElseThrow()
                + " after "
                + nameOf(source.get(last)).orElseThrow()
                + ", but the source has it before.");
      }
      last = place;
      if (member instanceof ClassTree type) {
        Optional<String> inside =
            firstBreach(type.getMembers(), ((ClassTree) source.get(place)).getMembers());
        if (inside.isPresent()) {
          return inside;
        }
      }
    }
    return Optional.empty();
  }

  private static long initialisersIn(List<? extends Tree> members) {
    return members.stream().filter(BlockTree.class::isInstance).count();
  }

  private static Optional<String> nameOf(Tree member) {
    if (member instanceof ClassTree type) {
      return Optional.of("the type " + type.getSimpleName());
    } else if (member instanceof VariableTree field) {
      return Optional.of("the field " + field.getName());
    } else if (member instanceof MethodTree method) {
      return Optional.of(
          method.getParameters().stream()
              .map(one -> one.getType().toString())
              .collect(joining(", ", method.getName() + "(", ")")));
    }
    return Optional.empty();
  }

  private static List<? extends Tree> typesIn(JavaFileObject file) {
    List<JavaFileObject> source =
        List.of(JavaFileObjects.forSourceString("Any", Contents.text(file)));
    JavaCompiler javac = SystemCompiler.get();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      files.setLocation(
          StandardLocation.CLASS_PATH, List.of()); // Or javac would search it for plugins.
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(), files, ignored -> {}, List.of("-proc:none"), null, source);
      return task.parse().iterator().next().getTypeDecls();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot parse " + file.getName(), e);
    }
  }
}
