package dev.ringside.testing;

import static java.util.stream.Collectors.joining;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Processors of {@code @A} that differ in second builds. All but Undeclared are declared to Gradle.
 */
public final class Rebuilding {
  public static final String INDEX = "index.txt";

  private Rebuilding() {}

  abstract static class OfA extends AbstractProcessor {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of(Marks.named("A"));
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      try {
        run(
            new Scripted.Turn(processingEnv, round, 0),
            ElementFilter.typesIn(round.getElementsAnnotatedWith(Marks.A.class)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return false;
    }

    abstract void run(Scripted.Turn turn, Set<TypeElement> types) throws IOException;
  }

  /** Writes a class that lists each type's fields, inherited ones too. */
  public static class PerType extends OfA {
    @Override
    void run(Scripted.Turn turn, Set<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        Object fields =
            ElementFilter.fieldsIn(turn.env().getElementUtils().getAllMembers(type)).stream()
                .map(Object::toString)
                .sorted()
                .toList();
        String pkg = turn.env().getElementUtils().getPackageOf(type).getQualifiedName().toString();
        turn.source(
            type + "Fields",
            (pkg.isEmpty() ? "" : "package " + pkg + ";\n")
                + "class "
                + type.getSimpleName()
                + "Fields {\n  // "
                + fields
                + "\n}\n",
            originsOf(type));
      }
    }

    Element[] originsOf(TypeElement type) {
      return new Element[] {type};
    }
  }

  public static final class WrongOrigin extends PerType {
    @Override
    Element[] originsOf(TypeElement type) {
      return new Element[] {processingEnv.getElementUtils().getTypeElement("java.lang.Object")};
    }
  }

  public static final class Undeclared extends PerType {
    @Override
    Element[] originsOf(TypeElement type) {
      return new Element[0];
    }
  }

  /** Lists the types that it is offered, and no others. */
  public static class Forgetting extends OfA {
    final List<TypeElement> seen = new ArrayList<>();

    @Override
    void run(Scripted.Turn turn, Set<TypeElement> types) throws IOException {
      seen.addAll(types);
      if (turn.round().processingOver()) {
        turn.resource(INDEX, text(), origins());
      }
    }

    String text() {
      return entries().sorted().map(entry -> entry + "\n").collect(joining());
    }

    Stream<String> entries() {
      return seen.stream().map(Object::toString);
    }

    Element[] origins() {
      return new Element[0];
    }

    final Stream<String> oldEntries() {
      try {
        return processingEnv
            .getFiler()
            .getResource(CLASS_OUTPUT, "", INDEX)
            .getCharContent(true)
            .toString()
            .lines();
      } catch (IOException firstBuild) {
        return Stream.of();
      }
    }
  }

  public static final class WithOrigins extends Forgetting {
    @Override
    Element[] origins() {
      return seen.toArray(Element[]::new);
    }
  }

  public static final class Doubling extends Forgetting {
    @Override
    Stream<String> entries() {
      return Stream.concat(oldEntries(), super.entries());
    }
  }

  public static final class Keeping extends Forgetting {
    @Override
    Stream<String> entries() {
      return Stream.concat(oldEntries(), super.entries()).distinct();
    }
  }

  /** The right one: it keeps an old entry only while its type has the annotation. */
  public static class Checking extends Forgetting {
    @Override
    Stream<String> entries() {
      return Stream.concat(oldEntries().filter(this::isStillMarked), super.entries()).distinct();
    }

    private boolean isStillMarked(String name) {
      TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
      return type != null && type.getAnnotation(Marks.A.class) != null;
    }
  }

  /** Drops entries rightly, but takes new ones only in a first build. */
  public static final class NeverAdding extends Checking {
    @Override
    Stream<String> entries() {
      List<String> old = oldEntries().toList();
      return super.entries().filter(entry -> old.isEmpty() || old.contains(entry));
    }
  }

  /** Has the right entries, but changes the text whenever there is an old file. */
  public static final class Spoiling extends Checking {
    private final String regex;
    private final String replacement;

    public Spoiling(String regex, String replacement) {
      this.regex = regex;
      this.replacement = replacement;
    }

    @Override
    String text() {
      String right = "\uFEFF\n" + super.text() + "a, b\n";
      return oldEntries().findAny().isEmpty() ? right : right.replaceAll(regex, replacement);
    }
  }

  /** Has the right entries, in the order in which it meets them. */
  public static class Unsorted extends Checking {
    @Override
    String text() {
      return entries().map(entry -> entry + "\n").collect(joining());
    }
  }

  /** With an old file to read, it sorts the lines backwards and ends them with CRLF. */
  public static final class UnsortedWithCrlf extends Unsorted {
    @Override
    String text() {
      return oldEntries().findAny().isEmpty()
          ? super.text()
          : entries()
              .sorted(Comparator.reverseOrder())
              .map(entry -> entry + "\r\n")
              .collect(joining());
    }
  }

  /** Lists Javadoc, which class files lack. */
  public static final class Documenting extends Forgetting {
    @Override
    Stream<String> entries() {
      return seen.stream()
          .map(type -> type + ":" + processingEnv.getElementUtils().getDocComment(type));
    }
  }
}
