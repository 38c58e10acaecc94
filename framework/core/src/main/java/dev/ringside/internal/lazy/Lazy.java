package dev.ringside.internal.lazy;

import com.google.common.base.Suppliers;
import java.util.Objects;
import java.util.function.Supplier;

/** Guava's memoizing supplier as the JDK's type, which it is not in Guava's Android flavour. */
public final class Lazy {
  private Lazy() {}

  public static <T> Supplier<T> of(Supplier<T> work) {
    com.google.common.base.Supplier<T> once = Suppliers.memoize(work::get);
    return () -> Objects.requireNonNull(once.get());
  }
}
