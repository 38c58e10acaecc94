package dev.ringside.internal.recording;

import static dev.ringside.internal.files.NamedFile.unwrapped;

import dev.ringside.internal.files.CachingFileManager;
import dev.ringside.internal.files.NamedFile;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.IdentityHashMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Shows every output file to the log, and hides the watching from the manager below it. */
public class WatchingFileManager extends ForwardingJavaFileManager<JavaFileManager> {
  /**
   * javac wraps whatever a file manager or its files throw, unless the manager's class has a name
   * in javac's packages. Processors must get the Filer's exceptions as they do in a build.
   */
  private static final Constructor<?> UNWRAPPED =
      Alias.of(WatchingFileManager.class, "com.sun.tools.javac.ringside.WatchingFileManager");

  private final OutputLog outputs;
  private final IdentityHashMap<FileObject, FileObject> inputs = new IdentityHashMap<>();

  public WatchingFileManager(JavaFileManager delegate, OutputLog outputs) {
    super(delegate);
    this.outputs = outputs;
  }

  static JavaFileManager of(JavaFileManager delegate, OutputLog outputs) {
    try {
      return (JavaFileManager) UNWRAPPED.newInstance(delegate, outputs);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot watch the file manager", e);
    }
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling)
      throws IOException {
    return outputs.watch(
        super.getJavaFileForOutput(location, className, kind, unwrapped(sibling)), className);
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, @Nullable FileObject sibling)
      throws IOException {
    // Both compilers' managers answer with a JavaFileObject, whatever the file's name.
    FileObject file = super.getFileForOutput(location, packageName, name, unwrapped(sibling));
    return outputs.watch((JavaFileObject) file, null);
  }

  /** javac asks this for each new file against every earlier one, so "no" must come cheaply. */
  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    FileObject a = own(one);
    FileObject b = own(other);
    if (a instanceof NamedFile && b instanceof NamedFile && a.hashCode() != b.hashCode()) {
      return false;
    }
    return super.isSameFile(unwrapped(a), unwrapped(b));
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return super.contains(location, unwrapped(own(file)));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return super.inferBinaryName(location, (JavaFileObject) unwrapped(file));
  }

  @Override
  public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
    return super.getLocationForModule(location, (JavaFileObject) unwrapped(own(file)));
  }

  /** javac wraps the inputs, and does not unwrap them for a manager that it takes for its own. */
  private synchronized FileObject own(FileObject file) {
    return !(file instanceof NamedFile) && fileManager instanceof CachingFileManager javac
        ? inputs.computeIfAbsent(file, javac::recognise)
        : file;
  }
}
