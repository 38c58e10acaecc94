package dev.ringside.buildtools.own;

import static java.util.Comparator.comparing;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Writes a file for each marked type or package, with its fields and its mark's value. */
public final class PerType extends MarkProcessor {
  private static final String SUFFIX = "_Fields";

  /** What it does differently. */
  public enum Way {
    RIGHT,
    AS_RESOURCE,
    /** Its output is marked, for another processor to find. */
    MARKING,
    NO_ORIGIN,
    TWO_ORIGINS,
    ORIGIN_IN_THE_JDK,
    /** Names one marked element of the round as the origin of all files. */
    ORIGIN_OF_ANOTHER,
    /** Tells how many others there are. */
    NOSY
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of("PerType", "org.gradle.annotation.processing.isolating");
  }

  @Override
  void run(List<Element> marked, RoundEnvironment round) throws IOException {
    Way way = Way.valueOf(way());
    Elements elements = processingEnv.getElementUtils();
    for (Element element : marked) {
      if (element.toString().endsWith(SUFFIX)) {
        continue;
      }
      String pkg = elements.getPackageOf(element).getQualifiedName().toString();
      String name = element.toString().replace('.', '_') + SUFFIX;
      String facts = factsOf(element) + (way == Way.NOSY ? ", one of " + marked.size() : "");
      Element inTheJdk = elements.getTypeElement("java.lang.Object");
      Element[] origins =
          switch (way) {
            case NO_ORIGIN -> new Element[0];
            case TWO_ORIGINS -> new Element[] {element, inTheJdk};
            case ORIGIN_IN_THE_JDK -> new Element[] {inTheJdk};
            case ORIGIN_OF_ANOTHER ->
                new Element[] {Collections.min(marked, comparing(Object::toString))};
            default -> new Element[] {element};
          };
      if (way == Way.AS_RESOURCE) {
        write(
            processingEnv.getFiler().createResource(CLASS_OUTPUT, pkg, name + ".txt", origins),
            facts);
      } else {
        write(
            processingEnv.getFiler().createSourceFile(pkg + "." + name, origins),
            "package %s; %s class %s { String facts = \"%s\"; }"
                .formatted(pkg, way == Way.MARKING ? "@" + Mark.class.getName() : "", name, facts));
      }
    }
  }

  private String factsOf(Element element) {
    Mark mark = element.getAnnotation(Mark.class);
    List<? extends Element> members =
        element instanceof TypeElement type
            ? processingEnv.getElementUtils().getAllMembers(type)
            : List.of();
    return (mark == null ? "" : mark.value() + " ")
        + ElementFilter.fieldsIn(members).stream().map(Object::toString).sorted().toList();
  }
}
