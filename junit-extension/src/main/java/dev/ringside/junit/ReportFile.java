package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.ringside.internal.sourcetree.ModuleLayout;
import dev.ringside.internal.switches.JunitConfiguration;
import dev.ringside.internal.switches.Switch;
import dev.ringside.report.HtmlReport;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Writes a test's report under the build folder, and publishes it to JUnit. */
final class ReportFile {
  private static final String ENTRY = "ringside.report";

  private ReportFile() {}

  static boolean isWanted(ExtensionContext context, boolean failed) {
    String when = valueOf(Switch.REPORT, context);
    return when.equals("all") || (failed && when.equals("failed"));
  }

  static Path write(HtmlReport report, String test, ExtensionContext context) {
    String unique =
        UUID.nameUUIDFromBytes(context.getUniqueId().getBytes(UTF_8)).toString().substring(0, 13);
    String name =
        test.substring(0, Math.min(test.length(), 120)).replaceAll("[^\\w.]", "_")
            + "-"
            + unique
            + ".html";
    Path file = folder(context).resolve(name).toAbsolutePath();
    report.writeTo(file);
    context.publishReportEntry(ENTRY, file.toUri().toString());
    publish(file, context);
    return file;
  }

  /**
   * JUnit takes files from 5.12 on, and 5.14 moved the class of a file's type. So the method is
   * looked up in the JUnit that is running.
   */
  private static void publish(Path file, ExtensionContext context) {
    Optional<Method> publishFile =
        Stream.of(ExtensionContext.class.getMethods())
            .filter(method -> method.getName().equals("publishFile") && !method.isDefault())
            .findAny();
    if (publishFile.isEmpty()) {
      return;
    }
    ThrowingConsumer<Path> write = copy -> Files.copy(file, copy, REPLACE_EXISTING);
    try {
      Method parse = publishFile.get().getParameterTypes()[1].getMethod("parse", String.class);
      Object html = parse.invoke(null, "text/html; charset=UTF-8");
      publishFile.get().invoke(context, "ringside.html", html, write);
    } catch (ReflectiveOperationException e) {
      // JUnit names its folder after the test's signature, which can be too long for a file name.
      Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
      context.publishReportEntry(ENTRY + ".unpublished", reason.toString());
    }
  }

  private static Path folder(ExtensionContext context) {
    String named = valueOf(Switch.REPORT_DIR, context);
    return named.isEmpty() ? ModuleLayout.usualBuildFolder().resolve("ringside") : Path.of(named);
  }

  private static String valueOf(Switch setting, ExtensionContext context) {
    return setting.valueWith(new JunitConfiguration(context::getConfigurationParameter));
  }
}
