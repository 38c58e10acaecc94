package dev.ringside.source;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** Looks up the compiled types that a source names. None is initialised. */
final class KnownTypes {
  private final ClassLoader loader;
  private final Map<String, Optional<Class<?>>> byName = new HashMap<>();

  KnownTypes(ClassLoader loader) {
    this.loader = loader;
  }

  static boolean isInJavaLang(String simple) {
    Class<?> type =
        SourceVersion.isIdentifier(simple)
            ? Class.forName(Object.class.getModule(), Imports.JAVA_LANG + simple)
            : null;
    return type != null && Modifier.isPublic(type.getModifiers());
  }

  Optional<Class<?>> find(String canonicalName) {
    return byName.computeIfAbsent(canonicalName, this::load);
  }

  private Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | LinkageError unknown) {
      int dot = name.lastIndexOf('.');
      return dot < 0
          ? Optional.empty()
          : load(name.substring(0, dot) + '$' + name.substring(dot + 1));
    }
  }
}
