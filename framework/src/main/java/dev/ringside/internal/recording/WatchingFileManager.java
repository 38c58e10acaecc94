package dev.ringside.internal.recording;

import java.io.IOException;
import java.util.IdentityHashMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Shows every output file to the log, and hides the watching from the manager below it. */
final class WatchingFileManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final OutputLog outputs;
  private final IdentityHashMap<FileObject, Integer> nameHashes = new IdentityHashMap<>();

  WatchingFileManager(JavaFileManager delegate, OutputLog outputs) {
    super(delegate);
    this.outputs = outputs;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling)
      throws IOException {
    return outputs.watch(
        super.getJavaFileForOutput(location, className, kind, unwatched(sibling)), className);
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, @Nullable FileObject sibling)
      throws IOException {
    // Both compilers' managers answer with a JavaFileObject, whatever the file's name.
    FileObject file = super.getFileForOutput(location, packageName, name, unwatched(sibling));
    return outputs.watch((JavaFileObject) file, null);
  }

  /** javac asks this for each new file against every earlier one, so "no" must come cheaply. */
  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    if ((a instanceof WatchedFile || b instanceof WatchedFile) && nameHash(a) != nameHash(b)) {
      return false;
    }
    return super.isSameFile(unwatched(a), unwatched(b));
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return super.contains(location, unwatched(file));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return super.inferBinaryName(location, (JavaFileObject) unwatched(file));
  }

  @Override
  public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
    return super.getLocationForModule(location, (JavaFileObject) unwatched(file));
  }

  private int nameHash(FileObject file) {
    return file instanceof WatchedFile watched
        ? watched.nameHash
        : nameHashes.computeIfAbsent(file, WatchedFile::nameHash);
  }

  private static @Nullable FileObject unwatched(@Nullable FileObject file) {
    return file instanceof WatchedFile watched ? watched.unwatched() : file;
  }
}
