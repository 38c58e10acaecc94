package dev.ringside.internal.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.source.Source;
import java.util.regex.Pattern;

/** Refuses a resource that seems meant as a source, since nothing would compile or check it. */
final class ResourceCheck {
  static final String KOTLIN_HINT =
      " To compile Kotlin, use Kotlin.kapt() or Kotlin.ksp(...) of ringside-kotlin, or in JUnit the compilers KAPT and KSP.";

  private static final String EXTENSION = "\\.(java|jav|kt|kts|groovy|scala)";
  private static final Pattern SOURCE_NAME =
      Pattern.compile("(?i).*" + EXTENSION + "|[^.]+" + EXTENSION + "[^a-z0-9].*");
  private static final Pattern MARKER =
      Pattern.compile("(?<!:)//\\h*+~[\\^?]*+\\h*+(\\[|[a-zA-Z]++\\h*+:)");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "\\b(?:class|interface|enum|record)\\s++(\\w++)\\s*+([{<(]|extends\\b|implements\\b)");

  private ResourceCheck() {}

  static void requirePlainResource(Source file) {
    String path = file.path();
    if (path.endsWith(".class")) {
      return; // Its constants may hold any text.
    }
    String name = CharMatcher.whitespace().trimFrom(path.substring(path.lastIndexOf('/') + 1));
    // A service file is named after a type, whose package may be called anything.
    if (SOURCE_NAME.matcher(name).matches() && !path.contains("META-INF/services/")) {
      throw refused(file, "is named like a source");
    }
    String text = new String(file.bytes(), ISO_8859_1);
    String lastPart = name.substring(name.lastIndexOf('.') + 1);
    if (DECLARATION.matcher(text).results().anyMatch(type -> type.group(1).equals(lastPart))) {
      throw refused(file, "declares the type " + lastPart);
    }
    if (MARKER.matcher(text).find()) {
      throw refused(file, "holds a //~ marker");
    }
  }

  private static IllegalArgumentException refused(Source file, String why) {
    return new IllegalArgumentException(
        "The input \""
            + file.path()
            + "\" "
            + why
            + ", but would be neither compiled nor checked, since its name does not end in"
            + " \".java\". Rename it or, if it is a resource, give it the path \""
            + ResourceFolder.PREFIX
            + file.path()
            + "\"."
            + (file.isKotlin() ? KOTLIN_HINT : ""));
  }
}
