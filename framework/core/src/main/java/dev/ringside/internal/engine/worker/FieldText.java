package dev.ringside.internal.engine.worker;

import static java.util.stream.Collectors.joining;

import dev.ringside.source.Source;
import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Period;
import java.time.ZoneId;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a field's value as text that is the same in every JVM and on every JDK. */
final class FieldText {
  /** A larger number may be a time, which a processor takes anew in each JVM. */
  private static final long LARGEST_NUMBER = 1L << 36;

  private static final int MOST_ITEMS = 100;

  /** The JDK's types whose text says all about them. Dates and UUIDs are new in each JVM. */
  private static final List<Class<?>> PLAIN_VALUES =
      List.of(
          String.class,
          StringBuilder.class,
          StringBuffer.class,
          Path.class,
          File.class,
          URI.class,
          URL.class,
          Pattern.class,
          Charset.class,
          Locale.class,
          ZoneId.class,
          Duration.class,
          Period.class,
          BitSet.class,
          OptionalInt.class,
          Runtime.Version.class);

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return isOpaque(type)
              ? List.of()
              : Stream.concat(
                      get(type.getSuperclass()).stream(),
                      Stream.of(type.getDeclaredFields())
                          .filter(field -> !Modifier.isStatic(field.getModifiers()))
                          .filter(Field::trySetAccessible))
                  .toList();
        }
      };

  private FieldText() {}

  /** An object of a user's class is written as that class. Its fields have texts of their own. */
  static String of(@Nullable Object value) {
    return of(value, 2);
  }

  /** The fields that {@link #of} leaves out. */
  static List<Field> fieldsOf(Object value) {
    return value instanceof Collection || value instanceof Map || value instanceof Enum
        ? List.of()
        : FIELDS.get(value.getClass());
  }

  private static String of(@Nullable Object value, int levelsLeft) {
    if (value == null
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof AtomicBoolean) {
      return String.valueOf(value);
    } else if (value instanceof Number number) {
      return Math.abs(number.doubleValue()) > LARGEST_NUMBER ? "a large number" : number.toString();
    } else if (value instanceof Pattern pattern && pattern.flags() != 0) {
      return '"' + pattern.pattern() + "\" with the flags " + pattern.flags();
    } else if (PLAIN_VALUES.stream().anyMatch(type -> type.isInstance(value))) {
      return '"' + value.toString() + '"';
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Class<?> type) {
      return nameOf(type) + ".class";
    }
    return levelsLeft == 0 ? "an object" : ofContainer(value, levelsLeft - 1);
  }

  private static String ofContainer(Object value, int levels) {
    if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null), levels);
    } else if (value instanceof AtomicReference<?> reference) {
      return of(reference.get(), levels);
    } else if (value.getClass().isArray()) {
      return listed(
          IntStream.range(0, Array.getLength(value))
              .mapToObj(i -> of(Array.get(value, i), levels)));
    } else if (value instanceof List<?> list) {
      return listed(list.stream().limit(MOST_ITEMS).map(item -> of(item, levels)));
    } else if (value instanceof Collection<?> items) {
      return listed(items.stream().map(item -> of(item, levels)).sorted());
    } else if (value instanceof Map<?, ?> map) {
      return listed(
          map.entrySet().stream()
              .map(entry -> of(entry.getKey(), levels) + "=" + of(entry.getValue(), levels))
              .sorted());
    }
    return isOpaque(value.getClass()) ? "an object" : nameOf(value.getClass());
  }

  private static String listed(Stream<String> items) {
    return items.limit(MOST_ITEMS).collect(joining(", ", "[", "]"));
  }

  /** The name of a lambda's class has a number that differs between JVMs. */
  private static String nameOf(Class<?> type) {
    return type.isHidden() || Proxy.isProxyClass(type) ? "a lambda or a proxy" : type.getName();
  }

  /** The JDK's fields cannot be read, and Ringside's own stubs and sources are plain data. */
  private static boolean isOpaque(Class<?> type) {
    return SameState.isOfTheJdk(type)
        || ClassLoader.class.isAssignableFrom(type)
        || type.getPackageName().equals(Source.class.getPackageName())
        || type.getPackageName().equals("dev.ringside.stub");
  }
}
