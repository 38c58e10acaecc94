package dev.ringside.internal.failure;

import com.google.common.collect.MapMaker;
import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps the differences that failed assertions found in a compilation's files, for the report of
 * the test. The failures cannot carry them, since Truth and soft assertions make their own.
 */
public final class FoundDifferences {
  private static final Map<Compilation, Set<Difference>> BY_COMPILATION =
      new MapMaker().weakKeys().makeMap();

  private FoundDifferences() {}

  /** In the order in which they were found, including those whose failure a test has caught. */
  public static List<Difference> in(Compilation compilation) {
    return List.copyOf(BY_COMPILATION.getOrDefault(compilation, Set.of()));
  }

  static void add(Compilation compilation, Difference difference) {
    BY_COMPILATION
        .computeIfAbsent(compilation, unused -> Collections.synchronizedSet(new LinkedHashSet<>()))
        .add(difference);
  }
}
