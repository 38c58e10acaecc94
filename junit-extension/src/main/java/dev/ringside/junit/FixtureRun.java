package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.Model;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Check;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.pipeline.Ahead;
import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Compiles a fixture, checks what the test declares and calls its method, in the right order.
 *
 * @param goldenFolder empty if there is none
 * @param sources empty for a model test without a fixture
 * @param waived the checks of an audit that the case waives
 */
record FixtureRun(
    Setup setup,
    RunningTest running,
    ReflectiveInvocationContext<Method> call,
    TestCompiler compiler,
    List<Source> sources,
    Optional<Ahead.Pending> startedAhead,
    List<CaseStep> steps,
    String goldenFolder,
    Set<Check> waived) {

  void run() {
    if (Arguments.needsARound(call.getExecutable())) {
      runInsideARound();
    } else if (setup.test().orElseThrow().outcome() == Outcome.CRASH) {
      CrashException crash = Verifier.verifyCrash(setup, this::compile);
      invoke(p -> ifOfType(p, p.getType() == CrashException.class ? crash : crash.partialResult()));
    } else {
      runAfterTheCompilation();
    }
  }

  private void runInsideARound() {
    Optional<DeclaredAudit> audit =
        sources.isEmpty() || !hasProcessors() ? Optional.empty() : audit();
    TestCompiler watched = compiler.withListener(running::saw);
    Model.Test<RuntimeException> body =
        model -> invoke(p -> Arguments.needsARound(p) ? Arguments.from(model, p, setup) : null);
    Compilation compilation =
        sources.isEmpty() ? watched.inspect(body) : watched.inspect(sources, body);
    Verifier verifier = new Verifier(setup, compilation);
    verifier.verifyOutcomeAndCalls();
    verifier.verifyNoAccident(running.scope);
    verifier.verifyFixtureChecks();
    audit.ifPresent(DeclaredAudit::verifyOnlyWhatWasFound);
    new SecondBuilds(setup, compiler, sources, steps).verify();
    verifyGoldenFolder(verifier);
  }

  private void runAfterTheCompilation() {
    Optional<DeclaredAudit> audit = audit();
    Compilation compilation = audit.map(DeclaredAudit::baseline).orElseGet(this::compile);
    Verifier verifier = new Verifier(setup, compilation);
    verifier.verifyOutcomeAndCalls();
    if (!List.of(call.getExecutable().getParameterTypes()).contains(Compilation.class)) {
      verifier.verifyNoAccident(running.scope); // It explains more than a missing golden file does.
    }
    // These come first, since a case that was saved from a finding has no golden files.
    verifier.verifyFixtureChecks();
    audit.ifPresent(DeclaredAudit::verify);
    new SecondBuilds(setup, compiler, sources, steps).verify();
    // Only output that has met every other expectation may become the golden one.
    boolean updates = CompilationExpectation.updatesGoldenFolders();
    if (!updates) {
      verifyGoldenFolder(verifier);
    }
    invoke(p -> ifOfType(p, compilation));
    verifier.verifyNoAccident(running.scope);
    if (updates) {
      verifyGoldenFolder(verifier);
    }
  }

  private Compilation compile() {
    TestCompiler watched = compiler.withListener(running::saw);
    return setup.blamingTheTest(() ->
        startedAhead
            .map(pending -> TestCompiler.finished(pending.awaitFor(watched.pipelineFor(sources))))
            .orElseGet(() -> watched.compile(sources)));
  }

  private Optional<DeclaredAudit> audit() {
    return DeclaredAudit.run(setup, running, compiler, sources, waived);
  }

  private boolean hasProcessors() {
    Request request = compiler.pipelineFor(sources).request();
    return !setup.processors().makesNone()
        || !request.get(Request.PROCESSORS).isEmpty()
        || !request.get(Request.PROCESSOR_PATH).isEmpty();
  }

  private void verifyGoldenFolder(Verifier verifier) {
    if (!goldenFolder.isEmpty()) {
      verifier.verifyGoldenFolder(goldenFolder);
    }
  }

  private void invoke(Function<Parameter, @Nullable Object> ours) {
    Parameter[] parameters = call.getExecutable().getParameters();
    Object[] arguments = call.getArguments().toArray();
    for (int i = 0; i < arguments.length; i++) {
      Object value = arguments[i] == null ? ours.apply(parameters[i]) : null;
      if (value != null) {
        arguments[i] = value;
      }
    }
    ReflectionSupport.invokeMethod(call.getExecutable(), call.getTarget().orElse(null), arguments);
  }

  private static @Nullable Object ifOfType(Parameter parameter, Object value) {
    return parameter.getType() == value.getClass() ? value : null;
  }
}
