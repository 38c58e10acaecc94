package dev.ringside.internal.classpath;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;

/** The content of files in the JDK and in jars, shared by all compilations and threads. */
final class ClassBytes {
  private static final long MOST_BYTES = 32L << 20;
  private static final int OVERHEAD_PER_FILE = 200;

  private static final Cache<Object, byte[]> CACHE =
      CacheBuilder.newBuilder()
          .maximumWeight(MOST_BYTES)
          .weigher((Object key, byte[] bytes) -> bytes.length + OVERHEAD_PER_FILE)
          .build();

  interface Reader {
    byte[] read() throws IOException;
  }

  private ClassBytes() {}

  // Each thread reads for itself, so that one thread's interrupt cannot fail another's read.
  static byte[] get(Object key, Reader reader) throws IOException {
    byte[] bytes = CACHE.getIfPresent(key);
    if (bytes == null) {
      bytes = reader.read();
      CACHE.put(key, bytes);
    }
    return bytes;
  }
}
