package dev.ringside.internal.resources;

import java.util.Objects;

/** The class loader of the running test. */
public final class TestLoader {
  private TestLoader() {}

  public static ClassLoader get() {
    return Objects.requireNonNullElse(
        Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
  }
}
