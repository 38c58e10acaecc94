package dev.ringside.internal.expect;

import dev.ringside.internal.syntax.Declarations;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges providers as {@link java.util.ServiceLoader} will, but runs none of their code. */
final class ServiceProviders {
  private final Compilation compilation;
  private final String service;

  /** The binary names of the types that a failure or {@code -proc:only} left without a class. */
  private final Set<String> uncompiled;

  ServiceProviders(Compilation compilation, String service) {
    this.compilation = compilation;
    this.service = service;
    boolean isCompiled = compilation.succeeded() && !compilation.classFiles().isEmpty();
    this.uncompiled = isCompiled ? Set.of() : typesInSources(compilation);
  }

  /** Why one of these binary names cannot serve. It is worded to follow "but". */
  Optional<String> faultOf(List<String> providers) {
    return providers.stream()
        .flatMap(one ->
            objectionTo(one).map(why -> "ServiceLoader rejects " + one + ": " + why).stream())
        .findFirst();
  }

  private Optional<String> objectionTo(String provider) {
    if (uncompiled.contains(provider)) {
      return Optional.empty();
    }
    try {
      Optional<Class<?>> type = load(provider);
      return type.isPresent()
          ? objectionTo(type.get())
          : Optional.of("there is no such class" + binaryNameHint(provider));
    } catch (UnsupportedClassVersionError forALaterJdk) {
      return Optional.empty(); // It exists, and this JVM can tell no more.
    } catch (LinkageError e) {
      return Optional.of("it cannot be loaded, because of " + e);
    }
  }

  private Optional<String> objectionTo(Class<?> type) {
    int modifiers = type.getModifiers();
    Optional<Class<?>> serviceType = load(service);
    if (serviceType.isEmpty()) {
      return Optional.of("no service has the binary name " + service);
    } else if (!serviceType.get().isAssignableFrom(type)) {
      return Optional.of("it is no subtype of " + service);
    } else if (!Modifier.isPublic(modifiers) && !Modifier.isProtected(modifiers)) {
      return Optional.of("it is not public"); // To the JVM, a protected class is public.
    } else if (Modifier.isAbstract(modifiers)) {
      return Optional.of("it is abstract");
    }
    return Arrays.stream(type.getConstructors()).anyMatch(one -> one.getParameterCount() == 0)
        ? Optional.empty()
        : Optional.of("it has no public constructor without parameters");
  }

  private String binaryNameHint(String provider) {
    StringBuilder name = new StringBuilder(provider);
    for (int dot = name.lastIndexOf("."); dot >= 0; dot = name.lastIndexOf(".")) {
      name.setCharAt(dot, '$');
      if (uncompiled.contains(name.toString())
          || compilation.classLoader().getResource(name.toString().replace('.', '/') + ".class")
              != null) {
        return ". The file must give a nested class by its binary name, " + name;
      }
    }
    return "";
  }

  private Optional<Class<?>> load(String binaryName) {
    try {
      return Optional.of(Class.forName(binaryName, false, compilation.classLoader()));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  private static Set<String> typesInSources(Compilation compilation) {
    return Stream.concat(
            compilation.sources().stream(),
            compilation.generatedFiles().stream()
                .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
                .map(GeneratedFile::content))
        .filter(Source::isCode)
        .flatMap(
            source -> Declarations.binaryNamesIn(source.path(), source.text()).values().stream())
        .collect(Collectors.toSet());
  }
}
