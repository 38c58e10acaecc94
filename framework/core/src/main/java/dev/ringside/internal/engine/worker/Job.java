package dev.ringside.internal.engine.worker;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import java.io.Serializable;
import java.nio.file.Path;

/** What a worker is asked to do. */
sealed interface Job extends Serializable {
  /** The folder is the worker's own, and is removed however the worker ends. */
  Serializable run(Path scratchFolder);

  record Compile(Engine engine, Request request) implements Job {
    @Override
    public Recording run(Path scratchFolder) {
      return engine.run(request.with(Request.SCRATCH_FOLDER, scratchFolder));
    }
  }

  record SupportsRelease(Engine engine, int release) implements Job {
    @Override
    public Boolean run(Path scratchFolder) {
      return engine.supportsRelease(release);
    }
  }
}
