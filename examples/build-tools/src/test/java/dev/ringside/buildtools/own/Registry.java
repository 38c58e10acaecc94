package dev.ringside.buildtools.own;

import static java.util.stream.Collectors.joining;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Lists all marked types in one file. */
public final class Registry extends MarkProcessor {
  public static final String INDEX = "index.txt";

  private final List<String> seen = new ArrayList<>();
  private boolean hasWrittenItsClass;

  /** What it does differently. */
  public enum Way {
    /** Lists what it is offered, and nothing else. */
    FORGETTING,
    DOUBLING,
    KEEPING,
    /** Keeps an old entry only while its type is marked. */
    CHECKING,
    /** Lists Javadoc, which class files lack. */
    DOCUMENTING,
    /** Supports {@code *}, and lists all root elements. */
    OF_EVERYTHING,
    /** Writes a Java class that names the types. */
    AS_A_CLASS
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of("Registry", "org.gradle.annotation.processing.aggregating");
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Way.valueOf(way()) == Way.OF_EVERYTHING
        ? Set.of("*")
        : super.getSupportedAnnotationTypes();
  }

  @Override
  void run(List<Element> marked, RoundEnvironment round) throws IOException {
    Way way = Way.valueOf(way());
    if (way == Way.AS_A_CLASS) {
      writeClass(ElementFilter.typesIn(marked));
      return;
    }
    for (Element element : way == Way.OF_EVERYTHING ? round.getRootElements() : marked) {
      String comment = processingEnv.getElementUtils().getDocComment(element);
      seen.add(element + (way == Way.DOCUMENTING ? ":" + comment : ""));
    }
    if (round.processingOver()) {
      Stream<String> entries =
          switch (way) {
            case DOUBLING -> Stream.concat(oldEntries(), seen.stream());
            case KEEPING -> Stream.concat(oldEntries(), seen.stream()).distinct();
            case CHECKING ->
                Stream.concat(oldEntries().filter(this::isMarked), seen.stream()).distinct();
            default -> seen.stream();
          };
      write(
          processingEnv.getFiler().createResource(CLASS_OUTPUT, "", INDEX),
          entries.sorted().collect(joining("\n")));
    }
  }

  private void writeClass(List<TypeElement> types) throws IOException {
    if (!hasWrittenItsClass) {
      hasWrittenItsClass = true;
      write(
          processingEnv.getFiler().createSourceFile("p.All"),
          types.stream()
              .filter(type -> type.getModifiers().contains(Modifier.PUBLIC))
              .map(type -> type + ".class")
              .sorted()
              .collect(joining(", ", "package p; class All { Class<?>[] all = {", "}; }")));
    }
  }

  private Stream<String> oldEntries() {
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

  private boolean isMarked(String name) {
    TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
    return type != null && type.getAnnotation(Mark.class) != null;
  }
}
