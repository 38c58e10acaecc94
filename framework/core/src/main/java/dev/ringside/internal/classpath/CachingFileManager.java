package dev.ringside.internal.classpath;

import static javax.tools.StandardLocation.ANNOTATION_PROCESSOR_PATH;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.SYSTEM_MODULES;

import dev.ringside.internal.workspace.MovableFolder;
import dev.ringside.internal.workspace.NamedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/** Serves javac the JDK and the class path from shared caches, and leaves the rest to its own. */
public final class CachingFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final ClassPath classPath;
  private final ClassLoader pluginLoader;
  private boolean usesRunningJdk = true;
  private boolean optionSetsProcessorPath;

  public CachingFileManager(
      StandardJavaFileManager standard, ClassPath classPath, ClassLoader plugins) {
    super(standard);
    this.classPath = classPath;
    this.pluginLoader = plugins;
  }

  @Override
  public boolean handleOption(String option, Iterator<String> values) {
    usesRunningJdk &= !option.startsWith("--system");
    optionSetsProcessorPath |=
        option.equals("-processorpath") || option.startsWith("--processor-path");
    return super.handleOption(option, values);
  }

  @Override
  public boolean hasLocation(Location location) {
    return isCached(location)
        || location == ANNOTATION_PROCESSOR_PATH
        || super.hasLocation(location);
  }

  @Override
  public ClassLoader getClassLoader(Location location) {
    return location == ANNOTATION_PROCESSOR_PATH && !optionSetsProcessorPath
        ? pluginLoader
        : super.getClassLoader(location);
  }

  /** Lists sources from the class path only on request, so that none is compiled unasked. */
  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (!isCached(location)) {
      List<JavaFileObject> files = new ArrayList<>();
      super.list(location, packageName, kinds, recurse)
          .forEach(file -> files.add(NamedFile.ifInMemory(file)));
      return files;
    }
    if (recurse) {
      throw new UnsupportedOperationException("javac lists " + location + " package by package");
    }
    if (!kinds.contains(JavaFileObject.Kind.CLASS)) {
      return List.of();
    }
    return location instanceof JdkModule module
        ? module.classesIn(packageName)
        : classPath.classesIn(packageName, kinds.contains(JavaFileObject.Kind.SOURCE));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject given) {
    JavaFileObject file = (JavaFileObject) NamedFile.unwrapped(given);
    return file instanceof LibraryFile library
        ? library.binaryName()
        : super.inferBinaryName(location, file);
  }

  @Override
  public @Nullable JavaFileObject getJavaFileForInput(
      Location location, String className, JavaFileObject.Kind kind) throws IOException {
    JavaFileObject file =
        isCached(location)
            ? find(location, className.replace('.', '/') + kind.extension)
            : super.getJavaFileForInput(location, className, kind);
    return file == null ? null : NamedFile.ifInMemory(file);
  }

  /** Resources are javac's own objects, so that they decode, and are refused, as in a build. */
  @Override
  public @Nullable FileObject getFileForInput(Location location, String packageName, String name)
      throws IOException {
    // javac's own manager, whose class path is empty, rejects malformed names.
    FileObject file =
        super.getFileForInput(isCached(location) ? CLASS_PATH : location, packageName, name);
    String path = packageName.isEmpty() ? name : packageName.replace('.', '/') + "/" + name;
    if (location instanceof JdkModule module) {
      return module.find(path);
    }
    Optional<Path> entry = location == CLASS_PATH ? classPath.locationOf(path) : Optional.empty();
    if (entry.isPresent()) {
      MovableFolder folder = MovableFolder.holding(entry.get().toString());
      if (folder != null) {
        folder.fetch(entry.get().resolve(path));
      }
      fileManager.setLocationFromPaths(CLASS_PATH, List.of(entry.get()));
      try {
        file = super.getFileForInput(CLASS_PATH, packageName, name);
      } finally {
        fileManager.setLocationFromPaths(CLASS_PATH, List.of());
      }
    }
    return file == null ? null : NamedFile.ifInMemory(file);
  }

  @Override
  public boolean contains(Location location, FileObject given) throws IOException {
    FileObject file = NamedFile.unwrapped(given);
    return file instanceof LibraryFile library
        ? isCached(location) && library.equals(find(location, library.path))
        : !isCached(location) && super.contains(location, file);
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
    return location == SYSTEM_MODULES && usesRunningJdk
        ? List.of(new LinkedHashSet<>(JdkModule.all().values()))
        : super.listLocationsForModules(location);
  }

  @Override
  public @Nullable Location getLocationForModule(Location location, String name)
      throws IOException {
    return location == SYSTEM_MODULES && usesRunningJdk
        ? JdkModule.all().get(name)
        : super.getLocationForModule(location, name);
  }

  @Override
  public @Nullable Location getLocationForModule(Location location, JavaFileObject given)
      throws IOException {
    JavaFileObject file = (JavaFileObject) NamedFile.unwrapped(given);
    return file instanceof LibraryFile ? null : super.getLocationForModule(location, file);
  }

  @Override
  public String inferModuleName(Location location) throws IOException {
    return location instanceof JdkModule module
        ? module.moduleName()
        : super.inferModuleName(location);
  }

  private static boolean isCached(Location location) {
    return location == CLASS_PATH || location instanceof JdkModule;
  }

  private @Nullable JavaFileObject find(Location location, String path) {
    return location instanceof JdkModule module ? module.find(path) : classPath.find(path);
  }
}
