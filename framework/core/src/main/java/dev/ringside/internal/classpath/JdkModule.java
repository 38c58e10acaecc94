package dev.ringside.internal.classpath;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A module of the running JDK. It cannot change, so all compilations share its listings. */
final class JdkModule implements JavaFileManager.Location {
  private static final Map<String, JdkModule> ALL = findAll();

  private final String name;
  private final Path root;
  private final Set<String> packages;
  private final JavaFileObject descriptor;
  private final Map<String, List<JavaFileObject>> listings = new ConcurrentHashMap<>();

  private JdkModule(String name, Path root, Set<String> packages) {
    this.name = name;
    this.root = root;
    this.packages = packages;
    this.descriptor = new Entry("module-info.class");
  }

  /** Every module by name, in the order in which javac would find them. */
  static Map<String, JdkModule> all() {
    return ALL;
  }

  String moduleName() {
    return name;
  }

  List<JavaFileObject> classesIn(String packageName) {
    if (packageName.isEmpty()) {
      return List.of(descriptor);
    }
    return packages.contains(packageName)
        ? listings.computeIfAbsent(packageName, this::readListing)
        : List.of();
  }

  @Nullable JavaFileObject find(String path) {
    if (path.equals("module-info.class")) {
      return descriptor;
    }
    return Files.isRegularFile(root.resolve(path)) ? new Entry(path) : null;
  }

  @Override
  public String getName() {
    return "SYSTEM_MODULES[" + name + "]";
  }

  @Override
  public boolean isOutputLocation() {
    return false;
  }

  @Override
  public boolean isModuleOrientedLocation() {
    return false;
  }

  @Override
  public String toString() {
    return getName();
  }

  private List<JavaFileObject> readListing(String packageName) {
    String folder = packageName.replace('.', '/');
    List<JavaFileObject> classes = new ArrayList<>();
    for (String file : namesIn(root.resolve(folder))) {
      if (file.endsWith(".class")) {
        classes.add(new Entry(folder + "/" + file));
      }
    }
    return List.copyOf(classes);
  }

  private static Map<String, JdkModule> findAll() {
    Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    ModuleFinder finder = ModuleFinder.ofSystem();
    Map<String, JdkModule> all = new LinkedHashMap<>();
    for (String name : namesIn(modules)) {
      Set<String> packages = finder.find(name).orElseThrow().descriptor().packages();
      all.put(name, new JdkModule(name, modules.resolve(name), packages));
    }
    return Collections.unmodifiableMap(all);
  }

  private static List<String> namesIn(Path folder) {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        names.add(file.getFileName().toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list " + folder + " in the JDK", e);
    }
    return names;
  }

  private final class Entry extends LibraryFile {
    private final String fullName;

    Entry(String path) {
      super(path);
      fullName = root + "/" + path;
    }

    @Override
    byte[] content() throws IOException {
      return ClassBytes.get(fullName, () -> Files.readAllBytes(root.resolve(path)));
    }

    @Override
    public String getName() {
      return fullName;
    }

    @Override
    public URI toUri() {
      return root.resolve(path).toUri();
    }
  }
}
