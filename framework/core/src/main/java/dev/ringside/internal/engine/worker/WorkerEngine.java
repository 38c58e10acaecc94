package dev.ringside.internal.engine.worker;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import java.util.List;

/** Runs another engine in another JVM, and gives the recording that it makes there. */
public record WorkerEngine(Engine engine, Host host) implements Engine {
  /** The engine itself if the host is this JVM. */
  public static Engine on(Host host, Engine engine) {
    // A worker may run a test class's static initialiser, which must not start workers for ever.
    return host.equals(Host.THIS_JVM) || WorkerMain.isRunning()
        ? engine
        : new WorkerEngine(engine, host);
  }

  @Override
  public String name() {
    return engine.name();
  }

  @Override
  public void checkOptions(List<String> options) {
    engine.checkOptions(options);
  }

  @Override
  public boolean supportsRelease(int release) {
    try {
      return (Boolean) WorkerPool.ask(Launch.on(host), new Job.SupportsRelease(engine, release));
    } catch (WorkerProcess.Ended ended) {
      throw new IllegalStateException(ended.getMessage(), ended);
    }
  }

  @Override
  public Recording run(Request request) {
    Launch launch = Launch.on(host);
    try {
      return (Recording) WorkerPool.ask(launch, new Job.Compile(engine, request));
    } catch (WorkerProcess.Ended ended) {
      return Recording.lost(
          name(), JdkHome.featureOf(launch.jdk()), String.valueOf(ended.getMessage()));
    }
  }
}
