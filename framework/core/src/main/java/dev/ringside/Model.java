package dev.ringside;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.watching.ElementNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * A live round, for testing a processor's helpers on real elements. It is valid only during the
 * test that {@link TestCompiler#inspect} runs.
 *
 * @param environment what a processor gets in {@code init}
 * @param round what a processor gets in {@code process}
 */
public record Model(ProcessingEnvironment environment, RoundEnvironment round) {
  /**
   * A test that runs inside a round.
   *
   * @param <X> the checked exception that it may throw
   */
  @FunctionalInterface
  public interface Test<X extends Throwable> {
    /** Runs the test. */
    void run(Model model) throws X;
  }

  /** The round's element utilities. */
  public Elements elements() {
    return environment.getElementUtils();
  }

  /** The round's type utilities. */
  public Types types() {
    return environment.getTypeUtils();
  }

  /**
   * The type with this qualified name, in the sources or on the class path.
   *
   * @throws IllegalArgumentException if there is none
   */
  @CanIgnoreReturnValue
  public TypeElement type(String name) {
    TypeElement type = elements().getTypeElement(name);
    if (type == null) {
      List<String> declared = new ArrayList<>();
      addTypes(round.getRootElements(), declared);
      throw new IllegalArgumentException(
          "There is no type "
              + name
              + "."
              + NearNames.hint(name, declared)
              + " The sources declare "
              + Phrases.list(declared)
              + ".");
    }
    return type;
  }

  /**
   * The type that Java writes in this way, such as {@code int[]} or {@code java.util.List<? extends
   * Number>}. Names are qualified, except those of {@code java.lang}. A name with {@code #} stands
   * for the type of that {@link #element}, so {@code java.util.List<demo.Box#T>} has a type
   * variable.
   *
   * @throws IllegalArgumentException if that is no type
   */
  @CanIgnoreReturnValue
  public TypeMirror typeMirror(String text) {
    return TypeNames.parse(this, text);
  }

  /**
   * The element with a name such as {@code demo}, {@code demo.Point}, {@code demo.Point#x}, {@code
   * demo.Point#move(int,String)}, {@code demo.Point#<init>} or {@code demo.Point#move#dx}.
   * Parameter types are erased, simple or qualified, and needed only among overloads. Without them
   * a record component comes before a field of its name, and a field before a method. A type
   * parameter is named like a member, as in {@code demo.Box#T}, and comes last.
   *
   * @throws IllegalArgumentException if there is none, or more than one
   */
  @CanIgnoreReturnValue
  public Element element(String name) {
    int hash = name.lastIndexOf('#');
    if (hash < 0) {
      // ECJ finds a package for any name, so types come first.
      Element pkg =
          elements().getTypeElement(name) == null ? elements().getPackageElement(name) : null;
      return pkg == null || pkg.getEnclosedElements().isEmpty() ? type(name) : pkg;
    }
    Element owner = element(name.substring(0, hash));
    String wanted = name.substring(hash + 1).replace(" ", "").replace("...", "[]");
    List<? extends Element> members =
        owner instanceof ExecutableElement method
            ? method.getParameters()
            : owner.getEnclosedElements();
    List<? extends Element> found = members.stream().filter(m -> isNamed(m, wanted)).toList();
    if (found.isEmpty() && owner instanceof Parameterizable generic) {
      found = generic.getTypeParameters().stream().filter(p -> isNamed(p, wanted)).toList();
    }
    for (ElementKind preferred : List.of(ElementKind.RECORD_COMPONENT, ElementKind.FIELD)) {
      for (Element member : found) {
        if (member.getKind() == preferred) {
          return member;
        }
      }
    }
    if (found.size() != 1) {
      List<String> choices =
          (found.isEmpty() ? members : found).stream().map(this::signature).distinct().toList();
      throw new IllegalArgumentException(
          (found.isEmpty() ? "There is no element " + name : name + " is overloaded")
              + ". Choose one of: "
              + String.join(", ", choices));
    }
    return found.get(0);
  }

  private boolean isNamed(Element member, String wanted) {
    String signature = signature(member);
    return member.getSimpleName().contentEquals(wanted)
        || wanted.equals(signature)
        || wanted.equals(signature.replaceAll("[^(,]*\\.", ""));
  }

  private String signature(Element member) {
    return member instanceof ExecutableElement method
        ? method.getParameters().stream()
            .map(parameter -> types().erasure(parameter.asType()).toString().replace("...", "[]"))
            .collect(joining(",", member.getSimpleName() + "(", ")"))
        : member.getSimpleName().toString();
  }

  private static void addTypes(Collection<? extends Element> elements, List<String> names) {
    for (TypeElement type : ElementFilter.typesIn(elements)) {
      names.add(ElementNames.of(type));
      addTypes(type.getEnclosedElements(), names);
    }
  }
}
