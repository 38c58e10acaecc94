package dev.ringside.junit;

import dev.ringside.ProcessorArrangement;
import dev.ringside.ProcessorSupplier;
import dev.ringside.internal.request.ProviderCarrier;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Puts a test's declared processors ahead of those that the test adds, in this JVM or in a worker.
 *
 * @param sharesTheFactory whether the test runs under KSP and another compiler, each of which takes
 *     its own kind from the factory
 * @param factory gives a processor, a provider, a supplier, or a list of these
 */
record DeclaredProcessors(
    String testName,
    List<Class<?>> classes,
    boolean isForKsp,
    boolean sharesTheFactory,
    Factory factory)
    implements ProcessorArrangement {

  /** A test's factory method. */
  interface Factory extends Serializable {
    String name();

    @Nullable Object call();
  }

  /** What a factory has returned. Its processors cross to a worker one by one. */
  record Made(String name, List<Object> items) implements Factory {
    @Override
    public Object call() {
      return items;
    }
  }

  /** A static method, which a worker calls for itself. */
  record StaticFactory(Class<?> type, String name) implements Factory {
    @Override
    public @Nullable Object call() {
      return ReflectionSupport.invokeMethod(
          ReflectionSupport.findMethod(type, name).orElseThrow(), null);
    }
  }

  /** A method that needs this JVM, for the test's instance or for a static variable. */
  @SuppressWarnings("serial") // A worker gets what it returns, and not the method.
  record LocalFactory(String testName, String name, Supplier<@Nullable Object> method)
      implements Factory {
    @Override
    public @Nullable Object call() {
      return method.get();
    }

    private Object writeReplace() {
      List<Object> items = new ArrayList<>();
      flatten(call(), testName, name, true, items);
      return new Made(name, items);
    }
  }

  @Override
  public List<Processor> apply(List<Processor> addedByTheTest) {
    List<Object> made = new ArrayList<>();
    for (Class<?> type : classes) {
      Object instance = ReflectionSupport.newInstance(type);
      made.add(isForKsp ? new ProviderCarrier(instance) : instance);
    }
    flatten(factory.call(), testName, factory.name(), false, made);
    made.removeIf(one -> sharesTheFactory && (one instanceof ProviderCarrier) != isForKsp);
    if (!isForKsp && made.stream().anyMatch(ProviderCarrier.class::isInstance)) {
      throw new ExtensionConfigurationException(
          testName
              + " got a provider from "
              + factory.name()
              + "(), but never runs on KSP. Add KSP to compilers.");
    }
    return Stream.concat(made.stream().map(Processor.class::cast), addedByTheTest.stream())
        .toList();
  }

  private static void flatten(
      @Nullable Object made,
      String testName,
      String factory,
      boolean keepsSuppliers,
      List<Object> items) {
    if (made instanceof Processor || (keepsSuppliers && made instanceof ProcessorSupplier)) {
      items.add(made);
    } else if (made != null && ProviderCarrier.isAProvider(made.getClass())) {
      items.add(new ProviderCarrier(made));
    } else if (made instanceof Supplier<?> supplier) {
      flatten(supplier.get(), testName, factory, keepsSuppliers, items);
    } else if (made instanceof Iterable<?> several) {
      several.forEach(one -> flatten(one, testName, factory, keepsSuppliers, items));
    } else {
      throw new ExtensionConfigurationException(
          testName
              + " got "
              + (made == null ? "null" : "a " + made.getClass().getName())
              + " from "
              + factory
              + "(). Return a processor, a stub or other supplier, or a list of these.");
    }
  }
}
