package dev.ringside.internal.pipeline;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.engine.worker.WorkerEngine;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An engine, the request that a test has put together so far, and who hears of the results. */
public record Pipeline(
    Engine engine, Request request, List<Consumer<? super Compilation>> listeners) {

  public static Pipeline of(Engine engine) {
    return new Pipeline(engine, Request.DEFAULT, List.of());
  }

  /** With an engine of ringside-kotlin, whose worker it starts. The JDK is null for this one. */
  public static Pipeline ofKotlin(String engineName, @Nullable Path jdkHome) {
    Host host = jdkHome == null ? Host.THIS_JVM : Host.THIS_JVM.withJdk(JdkHome.checked(jdkHome));
    return of(Engines.ofKotlin(engineName))
        .with(Request.DEFAULT.with(Request.HOST, host))
        .started();
  }

  public Pipeline with(Request changed) {
    return new Pipeline(engine, changed, listeners);
  }

  public Pipeline withListener(Consumer<? super Compilation> listener) {
    List<Consumer<? super Compilation>> all = new ArrayList<>(listeners);
    all.add(listener);
    return new Pipeline(engine, request, List.copyOf(all));
  }

  /** This pipeline, once its engine is known to be there and its worker is on the way. */
  public Pipeline started() {
    engine.requirePresent();
    if (hostedEngine() instanceof WorkerEngine worker) {
      worker.startEarly();
    }
    return this;
  }

  /** The engine in the JVM that the request asks for. */
  public Engine hostedEngine() {
    return WorkerEngine.on(request.get(Request.HOST), engine);
  }

  /** After a crash or at a limit the result is partial, and its recording says why. */
  public Compilation run() {
    return announced(Compilation.of(request, hostedEngine().run(request)));
  }

  Compilation announced(Compilation result) {
    listeners.forEach(listener -> listener.accept(result));
    return result;
  }
}
