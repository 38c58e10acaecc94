package dev.ringside.internal.request;

import com.google.common.base.Throwables;
import dev.ringside.internal.resources.TestLoader;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;

/** How to get a processor for one compilation. A stub is a supplier that is plain data. */
public sealed interface ProcessorSpec extends Serializable {
  Processor create();

  /** A class on the test's class path that has a constructor without parameters. */
  record Named(String className) implements ProcessorSpec {
    @Override
    public Processor create() {
      try {
        Constructor<? extends Processor> constructor =
            Class.forName(className, true, TestLoader.get())
                .asSubclass(Processor.class)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
      } catch (InvocationTargetException e) {
        Throwable thrown = Objects.requireNonNull(e.getCause());
        Throwables.throwIfUnchecked(thrown);
        throw new IllegalStateException("The constructor of " + className + " threw.", thrown);
      } catch (ReflectiveOperationException | UnsupportedClassVersionError e) {
        throw UnportableException.cannotLoad(e);
      }
    }
  }

  /** Whether it can cross to a worker is known only when it is tried. */
  record Supplied(Supplier<? extends Processor> supplier) implements ProcessorSpec {
    @Override
    public Processor create() {
      return supplier.get();
    }
  }

  /** One instance, which serves one compilation. */
  record Given(Processor instance) implements ProcessorSpec {
    @Override
    public Processor create() {
      return instance;
    }
  }
}
