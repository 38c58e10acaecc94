package dev.ringside.internal.request;

import java.util.List;

/**
 * One thing that a request can say. Its values must be immutable, and must be able to cross to a
 * worker: serializable, or paths, or lists of these.
 */
public record Setting<T>(String name, T byDefault) {
  static <E> Setting<List<E>> list(String name) {
    return new Setting<>(name, List.of());
  }
}
