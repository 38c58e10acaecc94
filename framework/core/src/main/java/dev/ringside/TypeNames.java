package dev.ringside;

import dev.ringside.internal.text.Phrases;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads one type as Java writes it, such as {@code java.util.List<? extends Number>[]}. */
final class TypeNames {
  private static final Pattern TOKEN =
      Pattern.compile("(?:[\\p{javaJavaIdentifierPart}.#]|(?<=#)<init>|\\([^)]*\\))++|\\S");

  private final Model model;
  private final String text;
  private final Deque<String> tokens = new ArrayDeque<>();

  private TypeNames(Model model, String text) {
    this.model = model;
    this.text = text;
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
  }

  static TypeMirror parse(Model model, String text) {
    TypeNames reader = new TypeNames(model, text);
    TypeMirror type = reader.type();
    reader.require(reader.tokens.isEmpty(), "its end");
    return type;
  }

  private TypeMirror type() {
    require(
        !tokens.isEmpty() && Character.isJavaIdentifierStart(tokens.element().codePointAt(0)),
        "a name");
    TypeMirror type = named(tokens.remove());
    while (skip("[")) {
      require(skip("]"), "]");
      if (type.getKind() == TypeKind.VOID) {
        throw misread("there is no array of void");
      }
      type = model.types().getArrayType(type);
    }
    return type;
  }

  private TypeMirror named(String name) {
    if (name.contains("#")) {
      return model.element(name).asType();
    }
    if (name.equals("void")) {
      return model.types().getNoType(TypeKind.VOID);
    }
    for (TypeKind kind : TypeKind.values()) {
      if (kind.isPrimitive() && kind.name().toLowerCase(Locale.ROOT).equals(name)) {
        return model.types().getPrimitiveType(kind);
      }
    }
    boolean isImplied =
        model.elements().getTypeElement(name) == null
            && model.elements().getTypeElement("java.lang." + name) != null;
    TypeElement element = model.type(isImplied ? "java.lang." + name : name);
    DeclaredType type = model.types().getDeclaredType(element, argumentsOf(element));
    while (!tokens.isEmpty() && tokens.element().startsWith(".")) {
      element = model.type(element.getQualifiedName() + tokens.remove());
      type = model.types().getDeclaredType(type, element, argumentsOf(element));
    }
    return type;
  }

  private TypeMirror[] argumentsOf(TypeElement element) {
    List<TypeMirror> arguments = new ArrayList<>();
    if (skip("<")) {
      do {
        arguments.add(skip("?") ? wildcard() : reference());
      } while (skip(","));
      require(skip(">"), ">");
      int wanted = element.getTypeParameters().size();
      if (wanted != arguments.size()) {
        throw misread(element + " takes " + Phrases.count(wanted, "type argument"));
      }
    }
    return arguments.toArray(TypeMirror[]::new);
  }

  private TypeMirror wildcard() {
    return skip("extends")
        ? model.types().getWildcardType(reference(), null)
        : model.types().getWildcardType(null, skip("super") ? reference() : null);
  }

  private TypeMirror reference() {
    TypeMirror type = type();
    if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
      throw misread(type + " cannot be a type argument");
    }
    return type;
  }

  private boolean skip(String token) {
    return token.equals(tokens.peek()) && tokens.poll() != null;
  }

  private void require(boolean found, String expected) {
    if (!found) {
      throw misread(
          "expected " + expected + (tokens.isEmpty() ? " at its end" : " before " + tokens.peek()));
    }
  }

  private IllegalArgumentException misread(String problem) {
    return new IllegalArgumentException("\"" + text + "\" is no type: " + problem + ".");
  }
}
