package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import java.lang.reflect.Method;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;

/** Rejects a {@link ProcessorTest} that contradicts itself, or in which a part would do nothing. */
final class Usage {
  private final Setup setup;

  private Usage(Setup setup) {
    this.setup = setup;
  }

  static void check(Setup setup, ProcessorTest test, Method method) {
    Usage usage = new Usage(setup);
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    boolean isModelTest = Arguments.needsARound(method);
    boolean crashes = test.outcome() == Outcome.CRASH;
    boolean hasGolden = !test.expected().isEmpty() || !test.cases().isEmpty();

    usage.refuseIf(
        AnnotationSupport.isAnnotated(method, Test.class),
        "has both @Test and @ProcessorTest. Remove @Test.");
    if (compilesForItself(setup, test, method)) {
      usage.refuseIf(
          !parameters.contains(TestCompiler.class)
              || parameters.contains(Compilation.class)
              || isModelTest,
          "has nothing to compile. Give it code, sources or cases.");
      usage.refuseIf(
          hasGolden
              || test.outcome() != Outcome.AS_MARKED
              || test.claims().length + test.neverCalled().length + test.neverCalledByName().length
                  > 0,
          "declares expectations, but has no fixture. Give it code, sources or cases.");
    } else {
      usage.refuseIf(
          setup.processors().makesNone() && !isModelTest,
          "has no processors. Give it processors = ..., or put @Processors on its class.");
    }
    usage.refuseIf(
        !test.expected().isEmpty() && !test.cases().isEmpty(),
        "has both cases and expected. Each case has its own expected/, so remove the attribute.");
    usage.refuseIf(
        isModelTest && (parameters.contains(Compilation.class) || crashes),
        "runs inside a round, before the compilation has ended. Split it into a test that takes"
            + " elements and one that is about the result.");
    usage.refuseIf(
        !crashes && (test.thrown() != Throwable.class || parameters.contains(CrashException.class)),
        "is about a crash, but does not expect one. Add outcome = CRASH.");
    usage.refuseIf(
        crashes && hasGolden,
        "expects a crash, which leaves no output for golden files. Remove one of them.");
    usage.refuseIf(
        AnnotationSupport.isAnnotated(method, Audited.class) && !canBeAudited(setup, test, method),
        "cannot be audited: an audit needs a fixture that is compiled to its end. Remove @Audited.");
    for (String code : test.code()) {
      usage.refuseIf(
          code.matches("\\S+") && !code.contains("{"),
          "has \"" + code + "\" as code. Name resources in sources.");
    }
    for (String resource : test.sources()) {
      usage.refuseIf(
          resource.contains("{"),
          "has Java text in sources, which names resources. Put it into code.");
    }
    for (Claim claim : test.claims()) {
      usage.refuseIf(
          (claim.by() == Processor.class) == claim.byName().isEmpty(),
          "has a @Claim that does not name one processor. Give it either by or byName.");
    }
  }

  /** Sources from the defaults alone are no fixture for a method that asks only for a compiler. */
  static boolean compilesForItself(Setup setup, ProcessorTest test, Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    boolean asksOnlyForACompiler =
        parameters.contains(TestCompiler.class)
            && !parameters.contains(Compilation.class)
            && !Arguments.needsARound(method);
    return test.code().length + test.sources().length == 0
        && test.cases().isEmpty()
        && (setup.sources().isEmpty() || asksOnlyForACompiler);
  }

  static boolean canBeAudited(Setup setup, ProcessorTest test, Method method) {
    return test.outcome() != Outcome.CRASH
        && !Arguments.needsARound(method)
        && !compilesForItself(setup, test, method);
  }

  private void refuseIf(boolean wrong, String problemAndFix) {
    if (wrong) {
      throw setup.misuse(problemAndFix);
    }
  }
}
