package dev.ringside.source;

/** Where a name stands, which decides what it can mean. */
enum NamePosition {
  /** Only a type can stand here, so no variable can hide it. */
  TYPE,
  VALUE,
  /** The last part of the name is a method that is called. */
  CALL,
  /** Before {@code ::}. */
  TYPE_OR_VALUE;

  /** The position of what a tree's accessor returns. Unknown syntax gets the strictest one. */
  static NamePosition of(String accessor) {
    return switch (accessor) {
      case "getType",
          "getReturnType",
          "getThrows",
          "getExtendsClause",
          "getImplementsClause",
          "getPermitsClause",
          "getBound",
          "getBounds",
          "getTypeArguments",
          "getTypeAlternatives",
          "getUnderlyingType",
          "getIdentifier",
          "getDeconstructor",
          "getServiceName",
          "getImplementationNames" ->
          TYPE;
      case "getMethodSelect" -> CALL;
      case "getQualifierExpression" -> TYPE_OR_VALUE;
      default -> VALUE;
    };
  }

  /** Whether a whole name may be that of a type. */
  boolean allowsAType() {
    return this == TYPE || this == TYPE_OR_VALUE;
  }
}
