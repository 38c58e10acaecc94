package dev.ringside.internal.variations;

import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;

/**
 * A class, interface, enum or record of the fixture.
 *
 * @param name its qualified name
 * @param topLevel the qualified name of the top-level type that it is, or is in
 * @param annotations their qualified names
 * @param modifiers from its start to its keyword
 * @param header from its name to its first interface, or else to its body
 * @param body without the braces
 */
record DeclaredType(
    String name,
    String topLevel,
    String packageName,
    ElementKind kind,
    boolean isPublic,
    boolean hasSuperclass,
    boolean hasInterfaces,
    Set<String> annotations,
    List<Span> typeParameters,
    Span whole,
    Span modifiers,
    Span keyword,
    Span header,
    Span body) {
  String simpleName() {
    return FixtureModel.lastPartOf(name);
  }

  boolean isTopLevel() {
    return name.equals(topLevel);
  }
}
