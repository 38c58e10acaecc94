package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Compiles a fixture, checks what the test declares and calls its method, in the right order.
 *
 * @param goldenFolder empty if there is none
 */
record FixtureRun(
    Setup setup,
    RunningTest running,
    ReflectiveInvocationContext<Method> call,
    TestCompiler compiler,
    List<Source> sources,
    List<CaseStep> steps,
    String goldenFolder) {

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
    Optional<DeclaredAudit> audit = setup.processors().makesNone() ? Optional.empty() : audit();
    Compilation compilation =
        compiler
            .withListener(running::saw)
            .inspect(
                sources,
                model ->
                    invoke(p -> Arguments.needsARound(p) ? Arguments.from(model, p, setup) : null));
    Verifier verifier = new Verifier(setup, compilation);
    verifier.verifyOutcomeAndCalls();
    verifier.verifyNoAccident(running.scope);
    audit.ifPresent(DeclaredAudit::verifyForAModelTest);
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
    return setup.blamingTheTest(() -> compiler.withListener(running::saw).compile(sources));
  }

  private Optional<DeclaredAudit> audit() {
    return DeclaredAudit.run(setup, running, compiler, sources);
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
