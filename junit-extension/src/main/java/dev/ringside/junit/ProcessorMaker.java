package dev.ringside.junit;

import dev.ringside.TestCompiler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.ReflectionSupport;

/** Makes the declared processors anew for each compilation. */
record ProcessorMaker(Setup setup, List<Class<? extends Processor>> classes, String factory) {
  boolean makesNone() {
    return classes.isEmpty() && factory.isEmpty();
  }

  TestCompiler addTo(TestCompiler compiler, ExtensionContext context) {
    classes.forEach(this::requireConstructor);
    Supplier<@Nullable Object> more = factory.isEmpty() ? List::of : findFactory(context);
    return compiler.withArrangement(
        addedByTheTest -> {
          List<Processor> all = new ArrayList<>();
          classes.forEach(type -> all.add(ReflectionSupport.newInstance(type)));
          flatten(more.get(), all);
          all.addAll(addedByTheTest);
          return all;
        });
  }

  private void requireConstructor(Class<? extends Processor> type) {
    if (Modifier.isAbstract(type.getModifiers())
        || Arrays.stream(type.getDeclaredConstructors())
            .noneMatch(c -> c.getParameterCount() == 0)) {
      boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
      throw setup.misuse(
          "cannot make a "
              + type.getName()
              + (isInner
                  ? ". Declare that class static."
                  : ", which is abstract or has no constructor without parameters. Return one from a"
                      + " method, and name it in factory = \"...\"."));
    }
  }

  private Supplier<@Nullable Object> findFactory(ExtensionContext context) {
    for (Class<?> type : setup.classes()) {
      Optional<Method> found = ReflectionSupport.findMethod(type, factory);
      if (found.isPresent()) {
        Method method = found.get();
        return () ->
            ReflectionSupport.invokeMethod(
                method,
                Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type, context));
      }
    }
    throw setup.misuse(
        "names the factory "
            + factory
            + ", but has no such method. Add "
            + factory
            + "() without parameters.");
  }

  private Object instanceOf(Class<?> type, ExtensionContext context) {
    return context
        .getTestInstances()
        .<Object>flatMap(instances -> instances.findInstance(type))
        .orElseThrow(
            () ->
                setup.misuse(
                    "has no instance to call " + factory + "() on. Make that method static."));
  }

  private void flatten(@Nullable Object made, List<Processor> processors) {
    if (made instanceof Processor processor) {
      processors.add(processor);
    } else if (made instanceof Supplier<?> supplier) {
      flatten(supplier.get(), processors);
    } else if (made instanceof Iterable<?> several) {
      several.forEach(one -> flatten(one, processors));
    } else {
      throw setup.misuse(
          "got "
              + (made == null ? "null" : "a " + made.getClass().getName())
              + " from "
              + factory
              + "(). Return a processor, a stub or other supplier, or a list of these.");
    }
  }
}
