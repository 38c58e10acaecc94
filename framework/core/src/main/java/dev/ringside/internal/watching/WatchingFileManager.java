package dev.ringside.internal.watching;

import static dev.ringside.internal.workspace.NamedFile.unwrapped;

import dev.ringside.internal.workspace.NamedFile;
import java.io.IOException;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Shows every output file to the log, and hides the watching from the manager below it. */
public class WatchingFileManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final OutputLog outputs;

  public WatchingFileManager(JavaFileManager delegate, OutputLog outputs) {
    super(delegate);
    this.outputs = outputs;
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
  public boolean isSameFile(FileObject a, FileObject b) {
    if (a instanceof NamedFile && b instanceof NamedFile && a.hashCode() != b.hashCode()) {
      return false;
    }
    return super.isSameFile(unwrapped(a), unwrapped(b));
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return super.contains(location, unwrapped(file));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return super.inferBinaryName(location, (JavaFileObject) unwrapped(file));
  }

  @Override
  public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
    return super.getLocationForModule(location, (JavaFileObject) unwrapped(file));
  }
}
