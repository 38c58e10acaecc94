package dev.ringside.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Brings a source's path into one spelling, and keeps it below the root. */
final class SourcePaths {
  private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:");

  private SourcePaths() {}

  static String checked(String path) {
    String slashed = path.replace('\\', '/');
    if (ABSOLUTE.matcher(slashed).lookingAt()) {
      throw refused(path, "is absolute");
    }
    if (slashed.chars().anyMatch(Character::isISOControl)) {
      throw refused(path.lines().findFirst().orElse(""), "holds a line end or control character");
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : slashed.split("/", -1)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          throw refused(path, "leaves the root");
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    if (parts.isEmpty() || slashed.endsWith("/")) {
      throw refused(path, "names no file");
    }
    return String.join("/", parts);
  }

  private static IllegalArgumentException refused(String path, String why) {
    return new IllegalArgumentException(
        "The path \"" + path + "\" " + why + ". Give a relative path such as demo/Point.java.");
  }
}
