package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.ringside.report.HtmlReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.MediaType;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Writes a test's report under the build folder, and publishes it to JUnit. */
final class ReportFile {
  private static final String WHEN = "ringside.report";

  private ReportFile() {}

  static boolean isWanted(ExtensionContext context, boolean failed) {
    String when = context.getConfigurationParameter(WHEN).orElse("failed");
    return switch (when) {
      case "all" -> true;
      case "failed" -> failed;
      case "none" -> false;
      default ->
          throw new ExtensionConfigurationException(
              WHEN + " must be all, failed or none, not " + when + ".");
    };
  }

  static Path write(HtmlReport report, ExtensionContext context) {
    String test =
        context.getRequiredTestClass().getSimpleName()
            + "."
            + context.getRequiredTestMethod().getName();
    String unique =
        UUID.nameUUIDFromBytes(context.getUniqueId().getBytes(UTF_8)).toString().substring(0, 13);
    String name =
        test.substring(0, Math.min(test.length(), 120)).replaceAll("[^\\w.]", "_")
            + "-"
            + unique
            + ".html";
    Path file = folder(context).resolve(name).toAbsolutePath();
    report.writeTo(file);
    context.publishReportEntry(WHEN, file.toUri().toString());
    context.publishFile(
        "ringside.html",
        MediaType.create("text", "html", UTF_8),
        copy -> Files.copy(file, copy, REPLACE_EXISTING));
    return file;
  }

  private static Path folder(ExtensionContext context) {
    boolean isGradle = Files.isDirectory(Path.of("build")) && !Files.exists(Path.of("pom.xml"));
    return context
        .getConfigurationParameter(WHEN + ".dir")
        .map(Path::of)
        .orElse(Path.of(isGradle ? "build" : "target", "ringside"));
  }
}
