package dev.ringside.internal.engine;

import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns a request into a recording. An engine owns its name, its abilities, its options and its
 * quirks, and has no state, so that it can be sent to a worker.
 */
public interface Engine extends Serializable {
  /** The name that results, markers and golden overrides use. */
  String name();

  /**
   * Refuses options early, before they become part of a request.
   *
   * @throws IllegalArgumentException with what to use instead
   */
  void checkOptions(List<String> options);

  boolean supportsRelease(int release);

  /** The options that turn on all of javac's warnings; none for another compiler. */
  default List<String> lintOptions() {
    return List.of();
  }

  /** Whether it can note where each class comes from, as tools need that compile in parts. */
  boolean canTraceClasses();

  /** Whether it compiles Kotlin too. No build tool is modelled with such an engine. */
  default boolean compilesKotlin() {
    return false;
  }

  /**
   * The flags of the workers that are kept for this engine, since it changes the JVM that it runs
   * in. None if it can run anywhere.
   */
  default List<String> ownWorkerFlags() {
    return List.of();
  }

  /**
   * Checks for the libraries that the user must bring.
   *
   * @throws IllegalStateException with the coordinates of what is missing or unsupported
   */
  default void requirePresent() {}

  /** Gets a new worker ready for its first compilation. */
  default void warmUp(Path scratchFolder) {}

  /**
   * Compiles. A crash or a passed limit is part of the recording.
   *
   * @throws IllegalArgumentException if the request cannot be used
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  Recording run(Request request);
}
