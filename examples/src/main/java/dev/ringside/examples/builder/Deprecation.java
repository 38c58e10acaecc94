package dev.ringside.examples.builder;

import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Tells whether a record's builder has to name something that is deprecated. */
record Deprecation(Elements elements) {
  boolean touches(TypeElement type) {
    return isIn(type.asType())
        || type.getTypeParameters().stream()
            .flatMap(parameter -> parameter.getBounds().stream())
            .anyMatch(this::isIn)
        || type.getEnclosedElements().stream().anyMatch(elements::isDeprecated)
        || type.getRecordComponents().stream().anyMatch(part -> isIn(part.asType()));
  }

  private boolean isIn(@Nullable TypeMirror type) {
    if (type == null) {
      return false;
    }
    return switch (type.getKind()) {
      case ARRAY -> isIn(((ArrayType) type).getComponentType());
      case DECLARED ->
          isDeprecated(((DeclaredType) type).asElement())
              || ((DeclaredType) type).getTypeArguments().stream().anyMatch(this::isIn);
      case WILDCARD ->
          isIn(((WildcardType) type).getExtendsBound())
              || isIn(((WildcardType) type).getSuperBound());
      default -> false;
    };
  }

  private boolean isDeprecated(Element type) {
    return elements.isDeprecated(type)
        || (type.getEnclosingElement() instanceof TypeElement outer && isDeprecated(outer));
  }
}
