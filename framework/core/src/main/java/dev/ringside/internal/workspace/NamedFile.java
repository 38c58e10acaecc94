package dev.ringside.internal.workspace;

import java.util.Locale;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * A file of the workspace that remembers its name and kind. javac asks each source for them in
 * every round, and a Jimfs path works them out anew each time.
 */
public class NamedFile extends ForwardingJavaFileObject<JavaFileObject> {
  private final String name;
  private final Kind kind;
  private final boolean mayBeInfo;
  private final int hash;

  public NamedFile(JavaFileObject file) {
    this(file, file.getName(), false);
  }

  private NamedFile(JavaFileObject file, String name, boolean isCompiledClass) {
    super(movable(file, name, isCompiledClass));
    this.name = name;
    kind = file.getKind();
    String lowerCase = name.toLowerCase(Locale.ROOT);
    mayBeInfo = lowerCase.contains("-info.");
    // The same for two names of one file, even on a disk that ignores case.
    hash = lowerCase.hashCode();
  }

  /** A file of the compiler's, made ready to move to the disk if it is in memory. */
  @SuppressWarnings("unchecked") // Each file of a workspace is a JavaFileObject.
  public static <F extends FileObject> F ifInMemory(F file) {
    String name = file.getName();
    return MovableFolder.holding(name) == null
        ? file
        : (F) new NamedFile((JavaFileObject) file, name, false);
  }

  /** As {@link #ifInMemory}, for a class that the compiler itself is about to write. */
  public static JavaFileObject ofCompiledClass(JavaFileObject file) {
    String name = file.getName();
    return MovableFolder.holding(name) == null ? file : new NamedFile(file, name, true);
  }

  /** The compiler's own object, which is the only kind that its file manager accepts. */
  public static @Nullable FileObject unwrapped(@Nullable FileObject file) {
    if (file instanceof NamedFile named) {
      return named.fileObject instanceof MovableFile movable
          ? movable.inMemory()
          : named.fileObject;
    }
    return file;
  }

  @Override
  public String getName() {
    return fileObject instanceof MovableFile ? fileObject.getName() : name;
  }

  @Override
  public final Kind getKind() {
    return kind;
  }

  @Override
  public final boolean isNameCompatible(String wanted, Kind wantedKind) {
    // What javac asks all the time is whether this is a package-info or a module-info.
    if (wanted.endsWith("-info") && !mayBeInfo) {
      return false;
    }
    return (wantedKind == kind && name.endsWith("/" + wanted + kind.extension))
        || super.isNameCompatible(wanted, wantedKind);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof NamedFile that && name.equals(that.name);
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  @Override
  public final String toString() {
    return fileObject.toString();
  }

  private static JavaFileObject movable(JavaFileObject file, String name, boolean isCompiledClass) {
    MovableFolder folder = MovableFolder.holding(name);
    return folder == null ? file : new MovableFile(file, name, folder, isCompiledClass);
  }
}
