package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.bytecode.StaticReads;
import dev.ringside.internal.request.ProviderCarrier;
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
record ProcessorMaker(
    Setup setup,
    List<Class<? extends Processor>> classes,
    List<Class<?>> providers,
    String factory) {
  boolean makesNone() {
    return classes.isEmpty() && providers.isEmpty() && factory.isEmpty();
  }

  List<Class<?>> classesFor(CompilerKind compiler) {
    return compiler == CompilerKind.KSP ? providers : List.copyOf(classes);
  }

  TestCompiler addTo(TestCompiler compiler, CompilerKind kind, ExtensionContext context) {
    for (Class<?> type : providers) {
      if (!ProviderCarrier.isAProvider(type)) {
        throw setup.misuse(
            "names " + type.getName() + " in providers, but it is no SymbolProcessorProvider.");
      }
    }
    classesFor(kind).forEach(this::requireConstructor);
    boolean isForKsp = kind == CompilerKind.KSP;
    return compiler.withArrangement(
        new DeclaredProcessors(
            setup.name(),
            classesFor(kind),
            isForKsp,
            setup.variants().stream()
                .anyMatch(other -> (other.compiler() == CompilerKind.KSP) != isForKsp),
            factory.isEmpty() ? new DeclaredProcessors.Made("", List.of()) : findFactory(context)));
  }

  private void requireConstructor(Class<?> type) {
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
