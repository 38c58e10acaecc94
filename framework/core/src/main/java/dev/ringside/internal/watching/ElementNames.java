package dev.ringside.internal.watching;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.recording.RecordedFile;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;

/** Turns elements into names, which outlive the compiler. */
public final class ElementNames {
  private ElementNames() {}

  /** For example {@code demo.Point}, {@code demo.Point#x} or {@code demo.Point#move(int)}. */
  public static String of(Element element) {
    if (element instanceof QualifiedNameable named) {
      return named.getQualifiedName().toString();
    }
    Element owner = element.getEnclosingElement();
    String name = (owner == null ? "" : of(owner) + "#") + element.getSimpleName();
    return element instanceof ExecutableElement executable
        ? executable.getParameters().stream()
            .map(parameter -> parameter.asType().toString())
            .collect(joining(",", name + "(", ")"))
        : name;
  }

  static Set<String> ofAll(Set<? extends Element> elements) {
    Set<String> names = new HashSet<>();
    for (Element element : elements) {
      names.add(of(element));
    }
    return names;
  }

  static RecordedFile.Origin origin(Element element) {
    return new RecordedFile.Origin(of(element), of(topLevel(element)));
  }

  /** The top-level type, or else the package or module, that an element belongs to. */
  static Element topLevel(Element element) {
    Element top = element;
    while (!(top instanceof PackageElement)) {
      Element owner = top.getEnclosingElement();
      if (owner == null || owner instanceof PackageElement) {
        break;
      }
      top = owner;
    }
    return top;
  }
}
