package dev.ringside.kotlin.internal;

import dev.ringside.internal.engine.tools.ProcessorSet;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.request.UsedProcessors;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.IOException;

/** Real kapt: stubs, then Java's processors in kapt's javac. */
public final class KaptEngine extends KotlinEngine {
  private static final long serialVersionUID = 1L;

  @Override
  public String name() {
    return Engines.KAPT;
  }

  @Override
  public void requirePresent() {
    SystemCompiler.requirePresent();
    Artifact.require(name(), Artifact.COMPILER, Artifact.KAPT);
  }

  @Override
  Processed process(Project project) throws IOException {
    ProcessorSet processors = ProcessorSet.create(project.request, project::closing);
    processors.all().forEach(UsedProcessors::requireFirstUse);
    return new KaptRun(project, processors).run();
  }

  @Override
  boolean overlooksSyntaxErrors() {
    return false;
  }

  @Override
  boolean hasClaims() {
    return true;
  }
}
