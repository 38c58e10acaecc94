package dev.ringside.internal.classpath;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Class loaders for processor paths. */
public final class ProcessorLoaders {
  private static final int MOST_SHARED = 16;

  /** One that drops out may still be in use, so the garbage collector closes its jars. */
  private static final Cache<Key, URLClassLoader> SHARED =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_SHARED).build();

  private record Key(String group, List<Path> path, Map<Path, Object> stamps) {}

  private ProcessorLoaders() {}

  /** The caller closes it. */
  public static URLClassLoader fresh(List<Path> path) {
    return new URLClassLoader(ResultLoader.urls(path), JdkLoader.INSTANCE);
  }

  /** The same loader for all compilations of a group, until a file on the path changes. */
  public static URLClassLoader sharedBy(String group, List<Path> path) {
    return SHARED.asMap().computeIfAbsent(new Key(group, path, stampsOf(path)), key -> fresh(path));
  }

  /** For a group that will compile no more. */
  public static void close(String group) throws IOException {
    for (Map.Entry<Key, URLClassLoader> entry : SHARED.asMap().entrySet()) {
      if (entry.getKey().group().equals(group)) {
        SHARED.invalidate(entry.getKey());
        entry.getValue().close();
      }
    }
  }

  private static List<Path> withWhatManifestsName(List<Path> path) {
    try (ClassPath all = new ClassPath(Runtime.version().feature(), List.of(), false)) {
      path.forEach(all::add);
      return all.locations();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the processor path", e);
    }
  }

  private static Map<Path, Object> stampsOf(List<Path> path) {
    Map<Path, Object> stamps = new HashMap<>();
    for (Path entry : withWhatManifestsName(path)) {
      try (Stream<Path> files = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.toList()) {
          stamps.put(file, JarIndex.stampOf(file));
        }
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read the processor path entry " + entry, e);
      }
    }
    return stamps;
  }
}
