package dev.ringside.internal.classpath;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.ref.WeakReference;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The listing of one version of a jar, shared by all compilations. It keeps no file open. */
final class JarIndex {
  private static final long MOST_NAMES = 400_000;

  /** A file can change again within one tick of a coarse clock and keep its stamp. */
  private static final long SETTLING_MILLIS = 2_000;

  // Tools can restore a file's size and modification time, but not its change time.
  private static final boolean HAS_CHANGE_TIME =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
  private static final String CHANGED = HAS_CHANGE_TIME ? "ctime" : "lastModifiedTime";
  private static final String STAMP =
      (HAS_CHANGE_TIME ? "unix:" : "") + "isDirectory,size,fileKey," + CHANGED;

  private static final Cache<String, JarIndex> CACHE =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MOST_NAMES)
          .weigher((String key, JarIndex index) -> index.size)
          .build();

  final Path jar;

  /** Stands for this version of the jar in other caches, without keeping the listing alive. */
  final Object version = new Object();

  private final Map<String, Object> stamp;
  private final Map<String, List<String>> pathsByFolder = new HashMap<>();
  private final Map<String, String> versionedNames = new HashMap<>();
  private final List<Path> manifestClassPath = new ArrayList<>();
  private boolean moduleIsKnown;
  private Optional<ModuleDescriptor> module = Optional.empty();
  private int size = 100;
  private volatile WeakReference<@Nullable ClassLoader> heldBy = new WeakReference<>(null);

  private JarIndex(Path jar, int release, Map<String, Object> stamp) throws IOException {
    this.jar = jar;
    this.stamp = stamp;

    Runtime.Version view = Runtime.Version.parse(Integer.toString(release));
    try (JarFile file = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, view)) {
      for (Iterator<JarEntry> all = file.versionedStream().iterator(); all.hasNext(); ) {
        add(all.next());
      }
      readClassPath(file.getManifest());
    }
    // javac lists a jar's folders backwards, and processors see that order in a package's members.
    pathsByFolder.values().forEach(Collections::reverse);
  }

  /**
   * Null for a folder.
   *
   * @param holder a loader that has the jar on its path, and so does not follow changes to it
   *     either
   */
  static @Nullable JarIndex ofJar(Path jar, int release, @Nullable ClassLoader holder)
      throws IOException {
    if (!jar.getFileSystem().equals(FileSystems.getDefault())) {
      if (Files.isDirectory(jar)) {
        return null;
      }
      throw new IOException("a jar must lie on disk");
    }
    String key = release + ":" + jar;
    JarIndex index = CACHE.getIfPresent(key);
    if (index != null && holder != null && index.heldBy.refersTo(holder)) {
      return index;
    }
    Map<String, Object> stamp = stampOf(jar);
    if (Boolean.TRUE.equals(stamp.get("isDirectory"))) {
      return null;
    }
    if (index == null || !index.stamp.equals(stamp)) {
      long now = System.currentTimeMillis();
      index = new JarIndex(jar, release, stamp);
      if (stamp.get(CHANGED) instanceof FileTime time && now - time.toMillis() > SETTLING_MILLIS) {
        CACHE.put(key, index);
      }
    }
    if (holder != null) {
      index.heldBy = new WeakReference<>(holder);
    }
    return index;
  }

  /** What changes when a file does. */
  static Map<String, Object> stampOf(Path file) throws IOException {
    return Files.readAttributes(file, STAMP);
  }

  /** The paths of the files directly in a folder, which is given with its final slash. */
  List<String> pathsIn(String folder) {
    return pathsByFolder.getOrDefault(folder, List.of());
  }

  /** The name under which the jar stores a path, which differs in a multi-release jar. */
  String entryName(String path) {
    return versionedNames.getOrDefault(path, path);
  }

  List<Path> manifestClassPath() {
    return manifestClassPath;
  }

  synchronized Optional<ModuleDescriptor> module() {
    if (!moduleIsKnown) {
      module = RequiredModules.descriptorOf(jar);
      moduleIsKnown = true;
    }
    return module;
  }

  static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private void add(JarEntry entry) {
    if (!entry.isDirectory()) {
      String path = entry.getName();
      pathsByFolder.computeIfAbsent(folderOf(path), folder -> new ArrayList<>()).add(path);
      if (!path.equals(entry.getRealName())) {
        versionedNames.put(path, entry.getRealName());
      }
      size++;
    }
  }

  private void readClassPath(@Nullable Manifest manifest) {
    String value =
        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
    StringTokenizer references = new StringTokenizer(value == null ? "" : value);
    while (references.hasMoreTokens()) {
      try {
        URI reference = jar.toUri().resolve(references.nextToken());
        if ("file".equals(reference.getScheme())) {
          manifestClassPath.add(Path.of(reference));
        }
      } catch (IllegalArgumentException ignored) {
        // The JVM passes over a malformed reference too.
      }
    }
  }
}
