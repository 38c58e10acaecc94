package dev.ringside.examples.builder;

import static javax.tools.Diagnostic.Kind.ERROR;

import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Tells whether a type names something that another processor has yet to generate. */
final class Resolution {
  private Resolution() {}

  static boolean isResolved(@Nullable TypeMirror type) {
    if (type == null) {
      return true;
    }
    return switch (type.getKind()) {
      case ERROR -> false;
      case ARRAY -> isResolved(((ArrayType) type).getComponentType());
      case DECLARED ->
          ((DeclaredType) type).getTypeArguments().stream().allMatch(Resolution::isResolved);
      case WILDCARD ->
          isResolved(((WildcardType) type).getExtendsBound())
              && isResolved(((WildcardType) type).getSuperBound());
      default -> true;
    };
  }
}
