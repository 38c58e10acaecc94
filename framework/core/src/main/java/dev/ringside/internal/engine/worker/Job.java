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

  /** A compilation, and the processors as they were made for it. */
  record Compiled(Recording recording, Configuration configuration) implements Serializable {}

  /** The request is written once, since that uses up a processor's instance. */
  @SuppressWarnings("ArrayRecordComponent") // Jobs are never compared.
  record Compile(Engine engine, byte[] request) implements Job {
    @Override
    public Compiled run(Path scratchFolder) {
      Request read = (Request) Wire.read(request);
      Configuration configuration = Configuration.of(read);
      return new Compiled(
          engine.run(read.with(Request.SCRATCH_FOLDER, scratchFolder)), configuration);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Jobs are never compared.
  record MakeProcessors(byte[] request) implements Job {
    @Override
    public Configuration run(Path scratchFolder) {
      return Configuration.of((Request) Wire.read(request));
    }
  }

  record WarmUp(Engine engine) implements Job {
    @Override
    public Boolean run(Path scratchFolder) {
      engine.warmUp(scratchFolder);
      return true;
    }
  }

  record SupportsRelease(Engine engine, int release) implements Job {
    @Override
    public Boolean run(Path scratchFolder) {
      return engine.supportsRelease(release);
    }
  }
}
