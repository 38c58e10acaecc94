package dev.ringside.compiletesting;

import dev.ringside.internal.syntax.Declarations;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** Compares file objects as Java sources, by Ringside's standard comparison. */
final class Equivalence {
  private Equivalence() {}

  static Optional<Difference> whole(JavaFileObject expected, JavaFileObject actual) {
    return parsing(() -> SourceComparison.standard().compare(asJava(expected), asJava(actual)));
  }

  static Optional<Difference> part(JavaFileObject expected, JavaFileObject actual) {
    return parsing(
        () -> SourceComparison.standard().compareAsPart(asJava(expected), asJava(actual)));
  }

  /**
   * The file that declares the same top-level types. Of several, one that is equivalent is taken.
   */
  static Optional<JavaFileObject> counterpart(JavaFileObject expected, List<JavaFileObject> files) {
    Set<String> types = typesIn(expected);
    List<JavaFileObject> alike =
        files.stream().filter(file -> typesIn(file).equals(types)).toList();
    if (alike.isEmpty()) {
      // A file that does not parse is the better explanation.
      Stream.concat(Stream.of(expected), files.stream()).forEach(Equivalence::requireThatItParses);
    }
    return alike.stream()
        .filter(file -> alike.size() == 1 || whole(expected, file).isEmpty())
        .findFirst()
        .or(() -> alike.stream().findFirst());
  }

  static void requireThatItParses(JavaFileObject file) {
    Object unused = whole(file, file);
  }

  static Set<String> typesIn(JavaFileObject file) {
    Declarations declared = Declarations.of(Contents.text(file));
    Set<String> names = new TreeSet<>();
    declared.types().forEach(type -> names.add(declared.folder().replace('/', '.') + type));
    return names;
  }

  /** An expected file is often a resource with another extension. */
  private static Source asJava(JavaFileObject file) {
    String name = file.getName().replaceFirst(".*[/\\\\:]", "");
    return Source.at(name.endsWith(".java") ? name : name + ".java", Contents.text(file));
  }

  private static Optional<Difference> parsing(Supplier<Optional<Difference>> comparison) {
    try {
      return comparison.get();
    } catch (IllegalArgumentException doesNotParse) {
      throw new IllegalStateException(doesNotParse.getMessage(), doesNotParse);
    }
  }
}
