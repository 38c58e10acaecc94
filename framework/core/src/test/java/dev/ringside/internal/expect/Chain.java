package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;

import com.google.common.truth.Subject;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A chain of assertion calls that can be replayed on AssertJ and on Truth. */
record Chain(Object actual, List<Step> steps) {
  private static final Map<String, String> TRUTH_NAMES =
      Map.of(
          "generatedSource",
          "generatedSourceFile",
          "isEquivalentTo",
          "hasSourceEquivalentTo",
          "text",
          "contentsAsUtf8String");

  record Step(String name, List<Object> arguments) {}

  static Chain of(Object actual) {
    return new Chain(actual, List.of());
  }

  Chain then(String name, Object... arguments) {
    List<Step> more = new ArrayList<>(steps);
    more.add(new Step(name, List.of(arguments)));
    return new Chain(actual, more);
  }

  /** Runs the steps, and shows each method to the listener just before it is called. */
  void replayOn(Object start, Consumer<Method> listener) throws Throwable {
    boolean isTruth = start instanceof Subject;
    Object current = start;
    for (Step step : steps) {
      String name = isTruth ? TRUTH_NAMES.getOrDefault(step.name(), step.name()) : step.name();
      Method method =
          Stream.of(current.getClass().getMethods())
              .filter(
                  candidate ->
                      candidate.getName().equals(name)
                          && bind(candidate, step.arguments()).isPresent())
              .min(Comparator.comparing(Method::isVarArgs))
              .orElseThrow(() -> new IllegalStateException("No method for " + step));
      listener.accept(method);
      try {
        current = method.invoke(current, bind(method, step.arguments()).orElseThrow());
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }

  @Override
  public String toString() {
    return steps.stream().map(step -> step.name() + step.arguments()).collect(joining("."));
  }

  private static Optional<Object[]> bind(Method method, List<Object> arguments) {
    Class<?>[] types = method.getParameterTypes();
    int fixed = types.length - (method.isVarArgs() ? 1 : 0);
    if (method.isVarArgs() ? arguments.size() < fixed : arguments.size() != fixed) {
      return Optional.empty();
    }
    try {
      Object[] bound = new Object[types.length];
      for (int i = 0; i < fixed; i++) {
        Array.set(Array.newInstance(types[i], 1), 0, arguments.get(i)); // Throws on a wrong type.
        bound[i] = arguments.get(i);
      }
      if (method.isVarArgs()) {
        bound[fixed] = Array.newInstance(types[fixed].getComponentType(), arguments.size() - fixed);
        for (int i = fixed; i < arguments.size(); i++) {
          Array.set(bound[fixed], i - fixed, arguments.get(i));
        }
      }
      return Optional.of(bound);
    } catch (IllegalArgumentException wrongType) {
      return Optional.empty();
    }
  }
}
