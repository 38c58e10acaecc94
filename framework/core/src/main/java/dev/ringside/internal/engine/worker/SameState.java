package dev.ringside.internal.engine.worker;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import javax.annotation.processing.AbstractProcessor;
import org.jspecify.annotations.Nullable;

/** Proves that two objects hold the same state, field by field. False means only that it cannot. */
final class SameState {
  private static final int MOST_OBJECTS = 1_000;

  private final IdentityHashMap<Object, Object> paired = new IdentityHashMap<>();

  @SuppressWarnings("ReferenceEquality") // A user's equals may pass over state.
  boolean holdsFor(@Nullable Object first, @Nullable Object second) throws IllegalAccessException {
    if (first == null || second == null || first.getClass() != second.getClass()) {
      return first == second;
    }
    if (first == second) {
      return true;
    }
    if (isOfTheJdk(first.getClass()) || first.getClass().isArray()) {
      return first.getClass() == Object.class
          || (Objects.deepEquals(first, second) && hasTheSameForm(first, second))
          || (first instanceof Number && first.toString().equals(second.toString()));
    }
    Object partner = paired.putIfAbsent(first, second);
    return partner != null
        ? partner == second
        : paired.size() <= MOST_OBJECTS && holdsForFields(first, second);
  }

  private boolean holdsForFields(Object first, Object second) throws IllegalAccessException {
    Class<?> type = first.getClass();
    for (; !isOfTheJdk(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !(field.trySetAccessible() && holdsFor(field.get(first), field.get(second)))) {
          return false;
        }
      }
    }
    // The JDK's fields cannot be read. These classes have none, or none that are set before init.
    return type == Object.class
        || type == Record.class
        || type == AbstractProcessor.class
        || first.equals(second);
  }

  /** Equal collections can still differ in their order, their comparator or their defaults. */
  private static boolean hasTheSameForm(Object first, Object second) {
    Wire.Replacer lenient = part -> part instanceof Serializable ? part : part.getClass().getName();
    try {
      return Arrays.equals(Wire.write(first, lenient), Wire.write(second, lenient));
    } catch (IOException cannotTell) {
      return false;
    }
  }

  static boolean isOfTheJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }
}
