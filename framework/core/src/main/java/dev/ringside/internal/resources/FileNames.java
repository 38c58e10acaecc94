package dev.ringside.internal.resources;

import com.google.common.base.CharMatcher;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Refuses the file names that the JVM's locale cannot spell, such as accents under LC_ALL=C. */
public final class FileNames {
  private FileNames() {}

  /** Returns a path from a folder's listing, if its text leads back to the same file. */
  public static Path checked(Path listed) {
    String name = listed.toString();
    if (!resolve(listed.getFileSystem().getPath(""), name).equals(listed)) {
      throw unspellable(name);
    }
    return listed;
  }

  /** Returns a name, if a file on disk can have it. */
  public static String checked(String name) {
    resolve(Path.of(""), name);
    return name;
  }

  /** As {@link Path#resolve(String)}, with an error that names the locale. */
  public static Path resolve(Path folder, String name) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException e) {
      throw CharMatcher.ascii().matchesAllOf(name) ? e : unspellable(name);
    }
  }

  private static IllegalArgumentException unspellable(String name) {
    return new IllegalArgumentException(
        "The file name "
            + name
            + " cannot be spelt in this JVM's locale, whose encoding is "
            + System.getProperty("native.encoding")
            + ". Run the tests in a locale that fits, such as LC_ALL=C.UTF-8, or rename the file.");
  }
}
