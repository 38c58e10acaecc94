package dev.ringside.result;

import java.util.Collections;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives a result's class its equality, which is that of the data that it shows. */
abstract class Value {
  /** Everything that tells two values of one class apart. Times do not. */
  abstract Object state();

  @Override
  @SuppressWarnings("EqualsGetClass") // Every subclass is final.
  public boolean equals(@Nullable Object other) {
    return other != null
        && getClass() == other.getClass()
        && state().equals(((Value) other).state());
  }

  @Override
  public int hashCode() {
    return state().hashCode();
  }

  /** Compilers hand out sets in hash order, which would make results differ from run to run. */
  static Set<String> sorted(Set<String> names) {
    return Collections.unmodifiableSet(new TreeSet<>(names));
  }

  static OptionalInt atLeast(int least, int number) {
    return number >= least ? OptionalInt.of(number) : OptionalInt.empty();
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
