package dev.ringside.kotlin.internal;

import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.IOException;
import java.util.List;

/** KSP2. */
public final class KspEngine extends KotlinEngine {
  private static final long serialVersionUID = 1L;

  @Override
  public String name() {
    return Engines.KSP;
  }

  @Override
  public void requirePresent() {
    SystemCompiler.requirePresent();
    Artifact.require(
        name(), Artifact.COMPILER, Artifact.KSP, Artifact.KSP_API, Artifact.KSP_CONFIG);
  }

  @Override
  public void checkOptions(List<String> options) {
    if (KotlinOptions.of(options).correctsErrorTypes()) {
      throw new IllegalArgumentException(
          KotlinOptions.CORRECT_ERROR_TYPES
              + " is for kapt's stubs, and KSP has none. Leave it out.");
    }
  }

  @Override
  Processed process(Project project) throws IOException {
    refuseIf(
        !project.request.get(Request.LOADER_GROUP).equals(Request.NO_GROUP),
        "share the processor path's loader");
    return new KspRun(project, KspProviders.of(project)).run();
  }

  @Override
  boolean overlooksSyntaxErrors() {
    return true;
  }

  @Override
  boolean hasClaims() {
    return false;
  }
}
