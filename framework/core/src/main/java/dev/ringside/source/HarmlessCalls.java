package dev.ringside.source;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The library calls that are known to make a value and to change nothing. */
final class HarmlessCalls {
  private static final Pattern FACTORY =
      Pattern.compile(
          "(of|empty|singleton|unmodifiable|synchronized|parse|comparing)\\w*"
              + "|(copy|value|none|all)Of|asList|entry|newKeySet|withInitial|compile|format|join"
              + "|min|max|abs|getLogger|requireNonNull");
  private static final Pattern KEEPS_ITS_ARGUMENTS =
      Pattern.compile("of|ofNullable|ofEntries|entry|asList|singleton\\w*");
  private static final List<Class<?>> VALUES =
      List.of(Collection.class, Map.class, CharSequence.class, Number.class, ThreadLocal.class);
  private static final Set<String> PACKAGES_OF_VALUES =
      Set.of("java.util.concurrent.atomic", "java.util.concurrent.locks");
  private static final String GUAVA_COLLECTION = "com.google.common.collect.Immutable";

  private final KnownTypes jdk = new KnownTypes(ClassLoader.getPlatformClassLoader());
  private final Imports imports;

  HarmlessCalls(Imports imports) {
    this.imports = imports;
  }

  /** Whether a factory only stores its arguments, and so does not depend on what they hold. */
  static boolean keepsItsArguments(String factory) {
    return KEEPS_ITS_ARGUMENTS.matcher(factory).matches();
  }

  /** Takes the method's name as it is written, such as {@code List.of}. */
  boolean isFactory(String method) {
    String qualified = imports.expand(method);
    int dot = qualified.lastIndexOf('.');
    if (dot < 0 || !FACTORY.matcher(qualified.substring(dot + 1)).matches()) {
      return false;
    }
    return qualified.startsWith(GUAVA_COLLECTION) || inJdk(qualified.substring(0, dot)).isPresent();
  }

  boolean isConstructorOf(String type) {
    return inJdk(type).filter(HarmlessCalls::isAValue).isPresent();
  }

  private static boolean isAValue(Class<?> type) {
    return type == Object.class
        || type.isInterface()
        || PACKAGES_OF_VALUES.contains(type.getPackageName())
        || VALUES.stream().anyMatch(value -> value.isAssignableFrom(type));
  }

  private Optional<Class<?>> inJdk(String type) {
    return imports.meaningsOf(type).stream()
        .filter(name -> name.startsWith("java."))
        .map(jdk::find)
        .flatMap(Optional::stream)
        .findFirst();
  }
}
