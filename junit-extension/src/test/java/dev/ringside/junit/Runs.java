package dev.ringside.junit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs sample tests in a launcher of their own, through API that every supported JUnit has.
 * Ringside's reports go to {@code own} in the given folder, and JUnit's files to {@code published}.
 */
final class Runs {
  private Runs() {}

  /** Runs all tests of a class, one after the other. */
  static Results ofClass(Class<?> type, Path reports) {
    return run(
        selectClass(type), reports, Map.of("junit.jupiter.execution.parallel.enabled", "false"));
  }

  static Results of(Class<?> type, String methodName, Path reports) {
    return of(type, methodName, reports, Map.of());
  }

  static Results of(Class<?> type, String methodName, Path reports, Map<String, String> settings) {
    Method method =
        Stream.of(type.getDeclaredMethods())
            .filter(m -> m.getName().equals(methodName))
            .findFirst()
            .orElseThrow();
    return run(selectMethod(type, method), reports, settings);
  }

  static String printed(Throwable failure) {
    StringWriter text = new StringWriter();
    failure.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private static Results run(DiscoverySelector tests, Path reports, Map<String, String> settings) {
    Results results = new Results();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(tests)
                .configurationParameter("ringside.report.dir", reports.resolve("own").toString())
                .configurationParameter(
                    "junit.platform.reporting.output.dir", reports.resolve("published").toString())
                .configurationParameters(settings)
                .build(),
            results);
    return results;
  }
}
