package dev.ringside.internal.jdks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what a JDK's folder says of it. */
public final class JdkHome {
  public static final int OLDEST = 17;
  private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"(?:1\\.)?(\\d+)");

  private JdkHome() {}

  /** The folder's absolute path, if Ringside can run on the JDK in it. */
  public static Path checked(Path home) {
    int feature = featureOf(home);
    if (feature < OLDEST) {
      throw new IllegalArgumentException(
          home
              + " holds JDK "
              + feature
              + ", and Ringside needs 17 or later. To compile for an older release, use withRelease.");
    }
    if (!hasACompiler(home)) {
      throw new IllegalArgumentException(
          home + " holds a Java runtime without a compiler. Give the folder of a JDK.");
    }
    return home.toAbsolutePath().normalize();
  }

  static boolean holds(Path home, int feature) {
    return Files.exists(home.resolve("release"))
        && hasACompiler(home)
        && featureOf(home) == feature;
  }

  /** The first number of its version, such as 21. */
  public static int featureOf(Path home) {
    String noJdk =
        home.toAbsolutePath() + " is not the folder of a JDK, as JAVA_HOME would name it";
    try {
      Matcher version = VERSION.matcher(Files.readString(home.resolve("release"), ISO_8859_1));
      if (!version.find()) {
        throw new IllegalArgumentException(noJdk + ": its file \"release\" names no version.");
      }
      return Integer.parseInt(version.group(1));
    } catch (IOException e) {
      throw new IllegalArgumentException(noJdk + ": it has no file \"release\".", e);
    }
  }

  private static boolean hasACompiler(Path home) {
    return Stream.of("javac", "javac.exe")
        .anyMatch(tool -> Files.exists(home.resolve("bin/" + tool)));
  }
}
