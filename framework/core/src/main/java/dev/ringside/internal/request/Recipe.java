package dev.ringside.internal.request;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A test compiler's settings, but for its processors, in a form that another JVM can read. */
public record Recipe(
    String compiler,
    List<String> options,
    List<String> processorPath,
    boolean inheritsClassPath,
    List<String> classPath,
    List<String> modulePath,
    List<Map<String, byte[]>> libraries,
    boolean onDisk,
    boolean wrapsEnvironment,
    int roundLimit,
    long outputLimit)
    implements Serializable {

  /** The name of the class loader of a processor path. */
  public static final String PROCESSOR_PATH_LOADER = "ringside-processor-path";

  private static volatile @Nullable Function<Object, Recipe> reader;

  /** TestCompiler calls this as it loads, so that its settings need no public accessor. */
  public static void readWith(Function<Object, Recipe> fromTestCompiler) {
    reader = fromTestCompiler;
  }

  public static Recipe of(Object testCompiler) {
    return Objects.requireNonNull(reader).apply(testCompiler);
  }
}
