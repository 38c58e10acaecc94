package dev.ringside.internal.engine.worker;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import java.util.List;
import java.util.Optional;

/** Runs another engine in another JVM, and gives the recording that it makes there. */
public record WorkerEngine(Engine engine, Host host) implements Engine {
  /** The engine itself if the host is this JVM. */
  public static Engine on(Host host, Engine engine) {
    // A worker may run a test class's static initialiser, which must not start workers for ever.
    return (host.equals(Host.THIS_JVM) && engine.ownWorkerFlags().isEmpty())
            || WorkerMain.isRunning()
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
  public List<String> lintOptions() {
    return engine.lintOptions();
  }

  @Override
  public boolean supportsRelease(int release) {
    try {
      return (Boolean) WorkerPool.ask(launchOn(host), new Job.SupportsRelease(engine, release));
    } catch (WorkerProcess.Ended ended) {
      throw new IllegalStateException(ended.getMessage(), ended);
    }
  }

  @Override
  public boolean canTraceClasses() {
    return engine.canTraceClasses();
  }

  @Override
  public boolean compilesKotlin() {
    return engine.compilesKotlin();
  }

  /** Starts a worker in the background, unless one of its kind has been started already. */
  public void startEarly() {
    WorkerPool.startEarly(launchOn(host), new Job.WarmUp(engine));
  }

  @Override
  public Recording run(Request request) {
    Launch launch = launchOn(host);
    try {
      byte[] written = Wire.write(request);
      Job job = new Job.Compile(engine, written);
      Job.Compiled compiled =
          (Job.Compiled)
              (host.isNew() ? WorkerPool.askANewOne(launch, job) : WorkerPool.ask(launch, job));
      refuseLookAlikes(request, written, compiled.configuration());
      return compiled.recording();
    } catch (WorkerProcess.Ended ended) {
      return Recording.lost(
          name(), JdkHome.featureOf(launch.jdk()), String.valueOf(ended.getMessage()));
    }
  }

  /** The engine's flags keep its workers apart from those of other engines. */
  private Launch launchOn(Host where) {
    return Launch.on(where).plus(engine.ownWorkerFlags());
  }

  /** Only another JDK or locale may change a processor, so a worker without those has the say. */
  private void refuseLookAlikes(Request request, byte[] written, Configuration there)
      throws WorkerProcess.Ended {
    Configuration here;
    try {
      here = Configuration.of(request);
    } catch (LinkageError needsTheOtherJdk) {
      return;
    }
    if (here.differenceFrom(there).isPresent()) {
      Object plain = WorkerPool.ask(launchOn(Host.THIS_JVM), new Job.MakeProcessors(written));
      Optional<String> difference = here.differenceFrom((Configuration) plain);
      if (difference.isPresent()) {
        throw Wire.refusal(
            difference.get() + ", since static, thread-local and transient state stays behind");
      }
    }
  }
}
