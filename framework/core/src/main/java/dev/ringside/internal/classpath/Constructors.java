package dev.ringside.internal.classpath;

import com.google.common.primitives.Primitives;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses among constructors much as Java does, but by the arguments' classes at run time. */
final class Constructors {
  private static final List<Class<?>> WIDER =
      List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

  /** A constructor, with the arguments as reflection wants them. */
  @SuppressWarnings("ArrayRecordComponent")
  record Call(Constructor<?> constructor, @Nullable Object[] arguments) {}

  private Constructors() {}

  /** The most specific ones that take the arguments. Variable arity is the last resort. */
  static List<Call> callsOf(List<Constructor<?>> all, @Nullable Object[] arguments) {
    List<Constructor<?>> fitting = all.stream().filter(one -> takes(one, arguments)).toList();
    if (fitting.isEmpty()) {
      return all.stream()
          .filter(one -> takesSpread(one, arguments))
          .map(one -> new Call(one, gathered(one, arguments)))
          .toList();
    }
    return fitting.stream()
        .filter(one -> fitting.stream().noneMatch(other -> isMoreSpecific(other, one)))
        .map(one -> new Call(one, arguments))
        .toList();
  }

  private static boolean takes(Constructor<?> constructor, @Nullable Object[] arguments) {
    Class<?>[] types = constructor.getParameterTypes();
    return types.length == arguments.length
        && IntStream.range(0, types.length).allMatch(i -> fits(arguments[i], types[i]));
  }

  private static boolean takesSpread(Constructor<?> constructor, @Nullable Object[] arguments) {
    Class<?>[] types = constructor.getParameterTypes();
    int fixed = types.length - 1;
    return constructor.isVarArgs()
        && arguments.length >= fixed
        && IntStream.range(0, arguments.length)
            .allMatch(
                i -> fits(arguments[i], i < fixed ? types[i] : types[fixed].getComponentType()));
  }

  private static @Nullable Object[] gathered(
      Constructor<?> constructor, @Nullable Object[] arguments) {
    int fixed = constructor.getParameterCount() - 1;
    Object rest =
        Array.newInstance(
            constructor.getParameterTypes()[fixed].getComponentType(), arguments.length - fixed);
    for (int i = fixed; i < arguments.length; i++) {
      Array.set(rest, i - fixed, arguments[i]);
    }
    @Nullable Object[] all = Arrays.copyOf(arguments, fixed + 1, Object[].class);
    all[fixed] = rest;
    return all;
  }

  private static boolean fits(@Nullable Object argument, Class<?> type) {
    return argument == null
        ? !type.isPrimitive()
        : type.isInstance(argument) || converts(Primitives.unwrap(argument.getClass()), type);
  }

  private static boolean isMoreSpecific(Constructor<?> candidate, Constructor<?> rival) {
    Class<?>[] own = candidate.getParameterTypes();
    Class<?>[] others = rival.getParameterTypes();
    return !candidate.equals(rival)
        && IntStream.range(0, own.length)
            .allMatch(i ->
                converts(own[i], others[i]) || (own[i].isPrimitive() && !others[i].isPrimitive()));
  }

  private static boolean converts(Class<?> from, Class<?> to) {
    return to.isAssignableFrom(from)
        || (WIDER.contains(from) && WIDER.indexOf(from) < WIDER.indexOf(to));
  }
}
