package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.bytecode.StaticReads;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.ReflectionSupport;

/** Makes the declared processors anew for each compilation. */
record ProcessorMaker(Setup setup, List<Class<? extends Processor>> classes, String factory) {
  boolean makesNone() {
    return classes.isEmpty() && factory.isEmpty();
  }

  TestCompiler addTo(TestCompiler compiler, ExtensionContext context) {
    classes.forEach(this::requireConstructor);
    return compiler.withArrangement(
        new DeclaredProcessors(
            setup.name(),
            classes,
            factory.isEmpty() ? new DeclaredProcessors.Made("", List.of()) : findFactory(context)));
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

  private DeclaredProcessors.Factory findFactory(ExtensionContext context) {
    for (Class<?> type : setup.classes()) {
      Optional<Method> found = ReflectionSupport.findMethod(type, factory);
      if (found.isPresent()) {
        Method method = found.get();
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return isStatic && !readsAStaticVariable(method)
            ? new DeclaredProcessors.StaticFactory(type, factory)
            : new DeclaredProcessors.LocalFactory(
                setup.name(),
                factory,
                () ->
                    ReflectionSupport.invokeMethod(
                        method, isStatic ? null : setup.instanceOf(type, factory, context)));
      }
    }
    throw setup.misuse(
        "names the factory "
            + factory
            + ", but has no such method. Add "
            + factory
            + "() without parameters.");
  }

  private static boolean readsAStaticVariable(Method method) {
    return StaticReads.firstIn(
            method.getDeclaringClass().getName(),
            method.getName(),
            MethodType.methodType(method.getReturnType()).toMethodDescriptorString())
        .isPresent();
  }
}
