package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.Model;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The parameters that Ringside passes to tests. */
final class Arguments {
  private static final Set<Class<?>> OUTSIDE_A_ROUND =
      Set.of(TestCompiler.class, Compilation.class, CrashException.class);

  private static final Map<Class<?>, Function<Model, Object>> INSIDE_A_ROUND =
      Map.of(
          Model.class, model -> model,
          Elements.class, Model::elements,
          Types.class, Model::types,
          ProcessingEnvironment.class, Model::environment,
          RoundEnvironment.class, Model::round,
          Messager.class, model -> model.environment().getMessager(),
          Filer.class, model -> model.environment().getFiler());

  private Arguments() {}

  /** A bare {@code Filer} or {@code Element} outside a processor test may be someone's mock. */
  static boolean isOurs(Parameter parameter) {
    return OUTSIDE_A_ROUND.contains(parameter.getType())
        || parameter.getType() == Model.class
        || isNamed(parameter);
  }

  static boolean needsARound(Method method) {
    return Arrays.stream(method.getParameters()).anyMatch(Arguments::needsARound);
  }

  static boolean needsARound(Parameter parameter) {
    Class<?> type = parameter.getType();
    boolean isLive = INSIDE_A_ROUND.containsKey(type) || Element.class.isAssignableFrom(type);
    // Any other annotation asks another extension for the value.
    return isNamed(parameter) || (isLive && parameter.getAnnotations().length == 0);
  }

  static Object from(Model model, Parameter parameter, Setup setup) {
    Class<?> type = parameter.getType();
    ElementNamed name = parameter.getAnnotation(ElementNamed.class);
    TypeNamed typeName = parameter.getAnnotation(TypeNamed.class);
    if (typeName != null) {
      if (name != null) {
        throw setup.misuse(
            "has both @ElementNamed and @TypeNamed on one parameter. Keep one of them.");
      }
      TypeMirror mirror = setup.blamingTheTest(() -> model.typeMirror(typeName.value()));
      return as(type, mirror, typeName.value(), mirror.getKind(), setup);
    }
    if (name == null) {
      Function<Model, Object> part = INSIDE_A_ROUND.get(type);
      if (part == null) {
        throw setup.misuse(
            "takes a "
                + type.getSimpleName()
                + " without saying which. Add @ElementNamed(\"demo.Type\") to it.");
      }
      return part.apply(model);
    }
    Element element = setup.blamingTheTest(() -> model.element(name.value()));
    return as(type, element, name.value(), element.getKind(), setup);
  }

  private static boolean isNamed(Parameter parameter) {
    return parameter.isAnnotationPresent(ElementNamed.class)
        || parameter.isAnnotationPresent(TypeNamed.class);
  }

  private static Object as(Class<?> type, Object found, String name, Enum<?> kind, Setup setup) {
    if (!type.isInstance(found)) {
      throw setup.misuse(
          "takes "
              + name
              + " as a "
              + type.getSimpleName()
              + ", but its kind is "
              + kind
              + ". Change the parameter's type or the name.");
    }
    return found;
  }
}
