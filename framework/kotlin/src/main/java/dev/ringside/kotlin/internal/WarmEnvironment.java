package dev.ringside.kotlin.internal;

import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jetbrains.kotlin.cli.common.arguments.K2JVMCompilerArguments;
import org.jetbrains.kotlin.cli.jvm.compiler.KotlinCoreEnvironment;

/**
 * Keeps kotlinc's environment and its indexes of jars from one run to the next, as Kotlin's daemon
 * keeps the former. It starts afresh when a jar has changed. Only for a JVM of Kotlin's own.
 */
final class WarmEnvironment {
  private static final int MOST_JARS = 1_000;
  private static final Map<Path, Stamp> INDEXED = new HashMap<>();

  private WarmEnvironment() {}

  static synchronized void keepFor(List<Path> classPath, K2JVMCompilerArguments arguments) {
    System.setProperty("kotlin.environment.keepalive", "true");
    // The fast file system forgets its indexes after each run.
    arguments.setUseFastJarFileSystem(false);
    Map<Path, Stamp> jars =
        Maps.toMap(classPath.stream().filter(Files::isRegularFile).toList(), Stamp::ofSettled);
    if (INDEXED.size() > MOST_JARS
        || !Maps.difference(INDEXED, jars).entriesDiffering().isEmpty()) {
      KotlinCoreEnvironment.Companion.disposeApplicationEnvironment();
      INDEXED.clear();
    }
    INDEXED.putAll(jars);
  }
}
