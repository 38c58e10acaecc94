package dev.ringside.internal.classpath;

import java.io.Closeable;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A jar or folder, as one compilation sees it. */
sealed interface ClassPathEntry extends Closeable permits JarEntries, FolderEntries {
  Path location();

  /** Adds the class files directly in a folder, which is given with its final slash. */
  void addClassesIn(String folder, boolean withSources, List<JavaFileObject> classes)
      throws IOException;

  @Nullable LibraryFile find(String path);

  /** The module that it would be on a module path. */
  Optional<ModuleDescriptor> module();
}
