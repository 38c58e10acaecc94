package dev.ringside.compiletesting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.util.List;
import javax.tools.JavaFileObject;

/** Makes file objects from texts and from resources. */
public final class JavaFileObjects {
  private JavaFileObjects() {}

  /**
   * A source that is named after a type: {@code demo.Point} gives {@code demo/Point.java}, whatever
   * the text declares.
   *
   * @throws IllegalArgumentException if the name cannot be that of a file
   */
  public static JavaFileObject forSourceString(String fullyQualifiedName, String source) {
    if (fullyQualifiedName.startsWith("package ")) {
      throw new IllegalArgumentException(
          "The first argument must be a type's name, but it is Java code: " + fullyQualifiedName);
    }
    return new TextFile(
        URI.create(OutputFiles.pathOfSource(fullyQualifiedName)), requireNonNull(source));
  }

  /** As {@link #forSourceString}, with a line feed between the lines. */
  public static JavaFileObject forSourceLines(String fullyQualifiedName, String... lines) {
    return forSourceLines(fullyQualifiedName, List.of(lines));
  }

  /** As {@link #forSourceLines(String, String...)}. */
  public static JavaFileObject forSourceLines(String fullyQualifiedName, Iterable<String> lines) {
    return forSourceString(fullyQualifiedName, String.join("\n", ImmutableList.copyOf(lines)));
  }

  /** The file at a URL, in a folder or in a jar. Its kind follows from its extension. */
  public static JavaFileObject forResource(URL resourceUrl) {
    return new ResourceFile(resourceUrl);
  }

  /**
   * A file on the test's class path, named from its root.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static JavaFileObject forResource(String resourceName) {
    return forResource(Resources.getResource(resourceName));
  }

  private static final class TextFile extends ReadOnlyFile {
    private final String text;

    /** Makes it newer than a class of its name on the class path. */
    private final long time = System.currentTimeMillis();

    TextFile(URI uri, String text) {
      super(uri);
      this.text = text;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public long getLastModified() {
      return time;
    }
  }
}
