package dev.ringside.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.resources.ClassHomes;
import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.internal.syntax.Declarations;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * An immutable file: a relative path and its content. A path that ends in {@code .java} is
 * compiled, and under kapt or KSP so is one that ends in {@code .kt}. Any other file is a resource
 * that processors and the compiled code can read.
 *
 * <p>A file in the top folder {@code @resources/} is a resource at the rest of its path, whatever
 * its name. The compiler refuses any other resource that looks like a source, such as {@code
 * B.scala}.
 *
 * <p>Text is UTF-8. A byte-order mark is not part of the text.
 */
public final class Source implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String path;
  private final byte[] bytes;

  private final boolean isOfALoadedClass;

  private Source(String path, byte[] bytes) {
    this(path, bytes, false);
  }

  private Source(String path, byte[] bytes, boolean isOfALoadedClass) {
    this.isOfALoadedClass = isOfALoadedClass;
    this.path = SourcePaths.checked(path);
    this.bytes = bytes;
  }

  /**
   * Java code, at the path that its package and its public (or else its first) type imply.
   *
   * @throws IllegalArgumentException if the code declares no type, package or module
   */
  public static Source of(String text) {
    return at(Declarations.of(withoutByteOrderMark(text)).impliedPath(), text);
  }

  /** A Java source held by a file object, such as one from JavaPoet, in its package's folder. */
  public static Source of(JavaFileObject file) {
    if (file.getKind() != JavaFileObject.Kind.SOURCE) {
      throw new IllegalArgumentException(
          file.getName() + " is not a Java source. Use Source.at(path, bytes) for other files.");
    }
    try {
      String uri = file.toUri().getSchemeSpecificPart();
      String name = uri.substring(uri.lastIndexOf('/') + 1);
      String text = file.getCharContent(false).toString();
      return (name.endsWith(".java") ? at(name, text) : of(text)).inItsPackage();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file.getName(), e);
    }
  }

  /**
   * Any text file at a path such as {@code demo/Point.java} or {@code META-INF/rules.txt}.
   *
   * @throws IllegalArgumentException if the path is absolute, names no file or leaves the root
   */
  public static Source at(String path, String text) {
    return new Source(path, text.getBytes(UTF_8));
  }

  /** As {@link #at(String, String)}, for any bytes. */
  public static Source at(String path, byte[] bytes) {
    return new Source(path, bytes.clone());
  }

  /**
   * The source of one of the test's own top-level classes, from {@code src/test/java} or a folder
   * like it. Compiled code then uses the test's class and no copy, so objects can pass between the
   * two. It can reach only what is public in that class.
   *
   * @throws IllegalArgumentException if the class is nested, or its source is not found
   */
  public static Source fromClass(Class<?> type) {
    Source file = fromPath(ClassHomes.sourceOf(type));
    return new Source(file.path, file.bytes, true);
  }

  /**
   * For Ringside itself: whether this came from {@link #fromClass}.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public boolean isOfALoadedClass() {
    return isOfALoadedClass;
  }

  /**
   * A file on the test's class path, named from its root. A Java source goes into its package's
   * folder; any other file keeps the resource's name as its path.
   */
  public static Source fromResource(String name) {
    return SourceFiles.resource(name).inItsPackage();
  }

  /** Every file below a folder on the test's class path, as {@link #fromFolder} reads it. */
  public static List<Source> fromResourceFolder(String name) {
    return SourceFiles.resourceFolder(name);
  }

  /** A file on disk. A Java source goes into its package's folder, any other file into the root. */
  public static Source fromPath(Path file) {
    return SourceFiles.file(file).inItsPackage();
  }

  /**
   * Every file below a folder, sorted by its path from that folder. Files and folders whose names
   * start with a dot are left out, and so are {@code Thumbs.db}, {@code desktop.ini}, {@code *~}
   * and {@code *.orig}.
   */
  public static List<Source> fromFolder(Path folder) {
    return SourceFiles.folder(folder);
  }

  /** The path from the root, with forward slashes. */
  public String path() {
    return path;
  }

  /** Whether this is a Java source, as opposed to a Kotlin source or a resource. */
  public boolean isJava() {
    return path.endsWith(".java") && !ResourceFolder.holds(path);
  }

  /** Whether this is a Kotlin source, which only kapt and KSP compile. */
  public boolean isKotlin() {
    return path.endsWith(".kt") && !ResourceFolder.holds(path);
  }

  /** Whether this is a Java or a Kotlin source. */
  public boolean isCode() {
    return isJava() || isKotlin();
  }

  /**
   * The content as text, with line ends as they are.
   *
   * @throws IllegalArgumentException if the content is not UTF-8
   */
  public String text() {
    ByteBuffer content = ByteBuffer.wrap(bytes);
    try {
      return withoutByteOrderMark(UTF_8.newDecoder().decode(content).toString());
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(
          path + " is not UTF-8 text (at byte " + content.position() + "). Save it as UTF-8.", e);
    }
  }

  /** A copy of the exact content. */
  public byte[] bytes() {
    return bytes.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source that
        && path.equals(that.path)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return 31 * path.hashCode() + Arrays.hashCode(bytes);
  }

  /** The path. */
  @Override
  public String toString() {
    return path;
  }

  private Source inItsPackage() {
    if (!isJava()) {
      return this;
    }
    String name = path.substring(path.lastIndexOf('/') + 1);
    return new Source(Declarations.of(text()).folder() + name, bytes);
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
