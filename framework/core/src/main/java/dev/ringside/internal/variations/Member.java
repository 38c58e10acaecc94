package dev.ringside.internal.variations;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field, record component, enum constant, method or parameter of the fixture.
 *
 * @param owner the qualified name of its type
 * @param annotations their qualified names
 * @param arguments the values in its annotations
 * @param value null if it has no type of its own that could be changed
 * @param list the components or constructor parameters of which it is one
 */
record Member(
    String name,
    Member.Kind kind,
    String owner,
    Set<String> annotations,
    List<String> arguments,
    Member.Overrides overrides,
    Span whole,
    Member.@Nullable Value value,
    List<Span> list) {
  enum Kind {
    FIELD,
    COMPONENT,
    CONSTANT,
    /** A method without parameters. */
    GETTER,
    METHOD,
    PARAMETER
  }

  enum Overrides {
    NOTHING,
    THE_FIXTURE,
    A_LIBRARY
  }

  /** What it holds, returns or, for a setter, takes. */
  record Value(String type, Span span, @Nullable Span initializer) {}

  boolean isMethod() {
    return kind == Kind.GETTER || kind == Kind.METHOD;
  }
}
