package dev.ringside.internal.watching;

import dev.ringside.internal.declarations.GradleDeclarations;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;

/**
 * Which processors get a wrapper around the environment, and of what kind.
 *
 * @param always whether the test has asked for one, whatever the tool does
 */
public record Wrapping(boolean always, Tool tool, GradleDeclarations declarations) {
  public static Wrapping of(Request request) {
    return new Wrapping(
        request.get(Request.WRAPS_ENVIRONMENT),
        request.get(Request.WRAPPER_OF),
        new GradleDeclarations(request.get(Request.PROCESSOR_PATH)));
  }

  boolean coversAll() {
    return always || tool == Tool.IDE;
  }

  /** Empty outside Gradle, and for a processor that is not declared as incremental. */
  String declaredKindOf(GradleDeclarations.Subject processor) {
    return tool == Tool.GRADLE ? declarations.kindOf(processor).orElse("") : "";
  }
}
