package dev.ringside.internal.classpath;

import com.google.common.base.Throwables;
import com.google.common.reflect.TypeToken;
import dev.ringside.internal.text.Phrases;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes objects of compiled classes, as a type that the test knows. */
public final class Instances {
  private Instances() {}

  public static <T> T make(Class<?> made, Class<T> type, @Nullable Object[] arguments) {
    if (!type.isAssignableFrom(made)) {
      throw new IllegalArgumentException(whyNot(made, type));
    }
    List<Constructor<?>> all = List.of(made.getDeclaredConstructors());
    List<Constructors.Call> fitting = Constructors.callsOf(all, arguments);
    if (fitting.size() != 1) {
      throw new IllegalArgumentException(
          made.getName()
              + (fitting.isEmpty() ? " has no constructor" : " has several constructors")
              + " for the arguments "
              + Arrays.toString(arguments)
              + ". Its constructors: "
              + Phrases.list(all)
              + ".");
    }
    try {
      Constructors.Call call = fitting.get(0);
      call.constructor().setAccessible(true);
      return type.cast(call.constructor().newInstance(call.arguments()));
    } catch (InvocationTargetException e) {
      Throwable thrown = Objects.requireNonNull(e.getCause());
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException(
          "The constructor of " + made.getName() + " threw " + thrown, thrown);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(made.getName() + " is abstract.", e);
    }
  }

  /** A sentence for the errors that come from where the compiled code runs, or nothing. */
  public static String remedyFor(Throwable thrown) {
    if (thrown instanceof UnsupportedClassVersionError) {
      return "\nCompiled code runs in the tests' JVM. Compile for release "
          + Runtime.version().feature()
          + " or earlier.";
    }
    return thrown instanceof IllegalAccessError
        ? "\nCompiled code has a class loader of its own. Make what it uses of a test class public."
        : "";
  }

  private static String whyNot(Class<?> made, Class<?> type) {
    boolean hasATwin =
        TypeToken.of(made).getTypes().rawTypes().stream()
            .anyMatch(parent -> parent.getName().equals(type.getName()));
    return hasATwin
        ? "The compilation has a "
            + type.getName()
            + " of its own, which is not the test's."
            + " Leave it out of the fixture, or give it as Source.fromClass("
            + type.getSimpleName()
            + ".class)."
        : made.getName() + " is no " + type.getName() + ".";
  }
}
