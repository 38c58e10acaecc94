package dev.ringside.internal.jdks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Finds a JDK by its version, as CI hosts and Maven's toolchains name their JDKs. */
public final class InstalledJdks {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(env\\.)?([^}]+)}");

  private InstalledJdks() {}

  /** The folder of a JDK with this first number in its version. */
  public static Optional<Path> homeOf(int version) {
    for (String variable : variablesFor(version)) {
      String home = System.getenv(variable);
      if (home != null && !home.isBlank()) {
        return Optional.of(namedBy(variable, Path.of(home), version));
      }
    }
    return toolchains().stream().filter(home -> JdkHome.holds(home, version)).findFirst();
  }

  /** Says that a JDK was not found, and where it was looked for. */
  public static String describeMissing(int version) {
    return "There is no JDK "
        + version
        + " in "
        + toolchainsFile()
        + ", and "
        + variablesFor(version).get(0)
        + " is not set.";
  }

  /** The one for this machine's processor comes first. A Mac on ARM also runs a JDK for x64. */
  private static List<String> variablesFor(int version) {
    List<String> architectures =
        System.getProperty("os.arch").equals("aarch64")
            ? List.of("ARM64", "AARCH64", "arm64", "X64")
            : List.of("X64");
    return architectures.stream().map(name -> "JAVA_HOME_" + version + "_" + name).toList();
  }

  /** A variable that is wrong must not turn into a skipped test. */
  private static Path namedBy(String variable, Path home, int version) {
    if (!JdkHome.holds(home, version)) {
      throw new IllegalArgumentException(
          variable + " names " + home + ", which is not the folder of a JDK " + version + ".");
    }
    return home;
  }

  /** A JDK's own version counts, whatever the file says of it. */
  private static List<Path> toolchains() {
    Path file = toolchainsFile();
    if (!Files.exists(file)) {
      return List.of();
    }
    try {
      DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
      parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      NodeList homes =
          parsers.newDocumentBuilder().parse(file.toFile()).getElementsByTagName("jdkHome");
      return IntStream.range(0, homes.getLength())
          .mapToObj(i -> Path.of(expand(homes.item(i).getTextContent().strip())))
          .toList();
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalArgumentException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  private static Path toolchainsFile() {
    return Path.of(System.getProperty("user.home"), ".m2", "toolchains.xml");
  }

  private static String expand(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(found -> {
          String name = found.group(2);
          String value = found.group(1) == null ? System.getProperty(name) : System.getenv(name);
          return Matcher.quoteReplacement(value == null ? found.group() : value);
        });
  }
}
