package dev.ringside.result;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the records of this package share. */
final class Values {
  private Values() {}

  /** Compilers hand out sets in hash order, which would make results differ from run to run. */
  static Set<String> sorted(Set<String> names) {
    return Collections.unmodifiableSet(new TreeSet<>(names));
  }

  static <T> T fromWrappedEnvironment(@Nullable T value, String what) {
    if (value == null) {
      throw new IllegalStateException(
          what
              + " are recorded only in a wrapped environment. Compile with"
              + " TestCompiler.withWrappedEnvironment().");
    }
    return value;
  }
}
