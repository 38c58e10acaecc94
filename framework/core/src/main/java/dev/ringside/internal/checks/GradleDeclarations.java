package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what kind of incremental processor a processor declares itself to be. */
final class GradleDeclarations {
  static final String FILE = "META-INF/gradle/incremental.annotation.processors";
  static final String ISOLATING = "isolating";
  static final String AGGREGATING = "aggregating";

  private static final String DYNAMIC_OPTION = "org.gradle.annotation.processing.";

  private GradleDeclarations() {}

  /**
   * In lower case. Empty if it is not incremental, which a dynamic processor may rightly choose.
   */
  static String kindOf(RecordedProcessor processor, Request request) {
    String declared = declaredFor(processor, request);
    if (!declared.equals("dynamic")) {
      return declared;
    }
    return Stream.of(ISOLATING, AGGREGATING)
        .filter(kind -> processor.supportedOptions().contains(DYNAMIC_OPTION + kind))
        .findFirst()
        .orElse("");
  }

  private static String declaredFor(RecordedProcessor processor, Request request) {
    String start = processor.name().className() + ",";
    try (URLClassLoader loader = loaderLikeThatOf(processor, request)) {
      for (URL file : Collections.list(loader.getResources(FILE))) {
        String text = new String(ResourceUrls.open(file, Files::readAllBytes), UTF_8);
        Optional<String> line = text.lines().filter(one -> one.startsWith(start)).findFirst();
        if (line.isPresent()) {
          return line.get().substring(start.length()).strip().toLowerCase(Locale.ROOT);
        }
      }
      return "";
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + FILE + " for " + processor.name(), e);
    }
  }

  private static URLClassLoader loaderLikeThatOf(RecordedProcessor processor, Request request)
      throws IOException {
    if (processor.discovered()) {
      return new URLClassLoader(ResultLoader.urls(request.get(Request.PROCESSOR_PATH)), null);
    }
    String own = processor.codeSource();
    return new URLClassLoader(
        own.startsWith("file:") ? new URL[] {new URL(own)} : new URL[0], TestLoader.get());
  }
}
