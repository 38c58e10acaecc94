package dev.ringside.compiletesting;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Shows processors the files that compile-testing shows them, where the kernel has those of a real
 * build.
 */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final List<JavaFileObject> sources;
  private final Observations observations;

  MemoryFiles(JavaFileManager kernel, List<JavaFileObject> sources, Observations observations) {
    super(kernel);
    this.sources = sources;
    this.observations = observations;
  }

  /** The sources that the test gave lie on every path. */
  @Override
  public @Nullable FileObject getFileForInput(Location location, String packageName, String name)
      throws IOException {
    if (!location.isOutputLocation()) {
      String ending = "/" + OutputFiles.pathOf(packageName, name);
      for (JavaFileObject source : sources) {
        if (("/" + source.toUri().getPath()).endsWith(ending)) {
          return source;
        }
      }
    }
    return super.getFileForInput(location, packageName, name);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling)
      throws IOException {
    JavaFileObject file = super.getJavaFileForOutput(location, className, kind, ofKernel(sibling));
    return isRecorded(location)
        ? shown(OutputFiles.uriOf(location, className.replace('.', '/') + kind.extension), file)
        : file;
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, @Nullable FileObject sibling)
      throws IOException {
    if (location.getName().endsWith("]")) { // That of one of several modules.
      return super.getFileForOutput(location, packageName, name, ofKernel(sibling));
    }
    URI uri = OutputFiles.uriOf(location, OutputFiles.pathOf(packageName, name));
    if (!isRecorded(location)) {
      return observations.looseFile(uri);
    }
    try {
      return shown(
          uri,
          (JavaFileObject) super.getFileForOutput(location, packageName, name, ofKernel(sibling)));
    } catch (IllegalArgumentException noNameInABuild) {
      // compile-testing takes whatever can be part of a URI, such as "/a" or "../a".
      URI unused = URI.create("mem:///" + name);
      return observations.looseFile(uri);
    }
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    if (a instanceof MemoryFile || b instanceof MemoryFile) {
      return a instanceof MemoryFile && b instanceof MemoryFile && a.toUri().equals(b.toUri());
    }
    return super.isSameFile(a, b);
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return super.contains(location, ofKernel(file));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return super.inferBinaryName(location, (JavaFileObject) ofKernel(file));
  }

  @Override
  public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
    return super.getLocationForModule(location, (JavaFileObject) ofKernel(file));
  }

  private JavaFileObject shown(URI uri, JavaFileObject file) {
    observations.askedFor(uri);
    return new MemoryFile(uri, file);
  }

  private static boolean isRecorded(Location location) {
    return location == CLASS_OUTPUT || location == SOURCE_OUTPUT;
  }

  private static @Nullable FileObject ofKernel(@Nullable FileObject file) {
    return file instanceof MemoryFile shown ? shown.content() : file;
  }
}
