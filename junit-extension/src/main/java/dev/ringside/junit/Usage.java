package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Check;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.result.Compilation;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.support.AnnotationSupport;

/** Rejects a test that contradicts itself, or in which a part would do nothing. */
final class Usage {
  static final String SUSPEND =
      "is a suspend function, which a @ProcessorTest cannot be. Remove suspend, and use runBlocking"
          + " in its body.";
  static final String SOURCES_WITHOUT_A_FIXTURE =
      "has sources in @CompileWith, but no fixture to add them to: an injected compiler compiles"
          + " only what it is given. Pass them to compile.";

  private final Setup setup;
  private final Method method;
  private final List<Class<?>> parameters;

  private Usage(Setup setup) {
    this.setup = setup;
    this.method = setup.method().orElseThrow();
    this.parameters = List.of(method.getParameterTypes());
  }

  static void checkProcessorTest(Setup setup) {
    ProcessorTest test = setup.test().orElseThrow();
    Usage usage = new Usage(setup);
    usage.checkKindOfTest();
    if (compilesForItself(setup)) {
      usage.checkWithoutFixture(test);
    } else {
      usage.checkFixture(test);
    }
    usage.checkExpectations(test);
    usage.checkJdks(test);
    usage.checkAudit(test);
    usage.checkOverridden(test);
    usage.checkOtherCompilers(test);
    usage.checkKsp(test);
    usage.checkCompileAhead(test);
  }

  static void checkPlainTest(Setup setup) {
    Usage usage = new Usage(setup);
    usage.refuseIf(
        setup.own(Audited.class).findAny().isPresent(),
        "has @Audited, which works only on a @ProcessorTest. Use that annotation, or Audit.of.");
    usage.refuseOwnSources();
    usage.refuseOptionsForOtherCompilers(usage.ownOptions());
  }

  /** Sources from the defaults alone are no fixture for a method that asks only for a compiler. */
  static boolean compilesForItself(Setup setup) {
    Usage usage = new Usage(setup);
    return namesNoFixture(setup.test().orElseThrow())
        && !Arguments.needsARound(usage.method)
        && (setup.sources().isEmpty() || usage.asksOnlyForACompiler());
  }

  private static boolean namesNoFixture(ProcessorTest test) {
    return test.code().length + test.kotlin().length + test.sources().length + test.classes().length
            == 0
        && test.cases().isEmpty();
  }

  static boolean hasGoldenFolder(ProcessorTest test) {
    return !test.expected().isEmpty() || !test.cases().isEmpty();
  }

  /** Whether a class's {@link Audited} can find anything in this test, as far as it declares. */
  static boolean givesAnAuditWork(Setup setup) {
    ProcessorTest test = setup.test().orElseThrow();
    ProcessorMaker processors = setup.processors();
    return test.outcome() != Outcome.CRASH
        && !compilesForItself(setup)
        && !(namesNoFixture(test) && setup.sources().isEmpty())
        && (!processors.factory().isEmpty()
            || !processors.providers().isEmpty()
            || new Hooks(setup).exist()
            || !List.of(test.neverCalled()).containsAll(processors.classes()));
  }

  static boolean hasAMarkerFor(CompilerKind compiler, String code) {
    return Pattern.compile("//\\h*~[\\^?]?\\h*\\[" + compiler + "]").matcher(code).find();
  }

  static boolean isSuspend(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return types.length > 0
        && types[types.length - 1].getName().equals("kotlin.coroutines.Continuation");
  }

  private void checkKindOfTest() {
    refuseIf(
        AnnotationSupport.isAnnotated(method, Test.class),
        "has both @Test and @ProcessorTest. Remove @Test.");
    refuseIf(
        setup.own(ProcessorTest.class).count() > 1,
        "has several @ProcessorTest annotations, of which only one would run. Give each a method.");
    refuseIf(
        setup.own(TestTemplate.class).count() > 1
            || AnnotationSupport.isAnnotated(method, TestFactory.class),
        "is both a @ProcessorTest and another kind of test, whose runs would check nothing that it"
            + " declares. Keep one of them.");
  }

  private void checkWithoutFixture(ProcessorTest test) {
    refuseIf(!asksOnlyForACompiler(), "has nothing to compile. Give it code, sources or cases.");
    refuseIf(
        hasGoldenFolder(test) || test.outcome() != Outcome.AS_MARKED || test.claims().length > 0,
        "declares expectations, but has no fixture. Give it code, sources or cases.");
    refuseOwnSources();
  }

  private void checkFixture(ProcessorTest test) {
    refuseIf(isSuspend(method), SUSPEND);
    refuseIf(
        namesNoFixture(test)
            && setup.sources().isEmpty()
            && (hasGoldenFolder(test) || test.claims().length > 0),
        "declares expectations, but has no fixture. Give it code, sources or cases.");
    refuseIf(
        setup.hasNoProcessors() && !Arguments.needsARound(method),
        "has no processors. Give it processors = ..., or put @Processors on its class.");
    for (String code : inlineCodeOf(test)) {
      refuseIf(
          code.matches("\\S+") && !code.contains("{"),
          "has \"" + code + "\" as code. Name resources in sources.");
    }
    for (String resource : test.sources()) {
      refuseIf(
          resource.contains("{"),
          "has Java text in sources, which names resources. Put it into code.");
    }
  }

  private void checkExpectations(ProcessorTest test) {
    boolean crashes = test.outcome() == Outcome.CRASH;
    refuseIf(
        !test.expected().isEmpty() && !test.cases().isEmpty(),
        "has both cases and expected. Each case has its own expected/, so remove the attribute.");
    refuseIf(
        Arguments.needsARound(method) && (parameters.contains(Compilation.class) || crashes),
        "runs inside a round, before the compilation has ended. Split it into a test that takes"
            + " elements and one that is about the result.");
    refuseIf(
        !crashes && (test.thrown() != Throwable.class || parameters.contains(CrashException.class)),
        "is about a crash, but does not expect one. Add outcome = CRASH.");
    refuseIf(
        crashes && hasGoldenFolder(test),
        "expects a crash, which leaves no output for golden files. Remove one of them.");
    for (Claim claim : test.claims()) {
      refuseIf(
          (claim.by() == Processor.class) == claim.byName().isEmpty(),
          "has a @Claim that does not name one processor. Give it either by or byName.");
    }
  }

  /** KSP runs providers, and every other compiler runs processors. */
  private void checkKsp(ProcessorTest test) {
    ProcessorMaker declared = setup.processors();
    boolean runsKsp = setup.runsOn(CompilerKind.KSP);
    boolean runsOthers =
        setup.variants().stream().anyMatch(one -> one.compiler() != CompilerKind.KSP);
    if (setup.namesItsOwnProcessors()) {
      refuseIf(
          !runsKsp && !declared.providers().isEmpty(),
          "has providers for " + notAmongItsCompilers(CompilerKind.KSP) + "them.");
      refuseIf(
          !runsOthers && !declared.classes().isEmpty(),
          "has processors, which KSP cannot run. Add JAVAC or KAPT to compilers, or remove them.");
    }
    if (!declared.makesNone()
        && declared.factory().isEmpty()
        && !new Hooks(setup).exist()
        && !compilesForItself(setup)
        && !Arguments.needsARound(method)) {
      refuseIf(
          runsKsp && declared.providers().isEmpty(),
          "runs on KSP, but has no providers. Give it providers = ..., or remove KSP from compilers.");
      refuseIf(
          runsOthers && declared.classes().isEmpty(),
          "has only providers, which run on KSP alone. Give it processors too, or remove the other compilers.");
    }
    refuseIf(
        runsKsp
            && test.claims().length + test.neverCalled().length + test.neverCalledByName().length
                > 0,
        "declares claims or neverCalled, but KSP has no claims and calls every processor. Give KSP a test of its own.");
  }

  private static List<String> inlineCodeOf(ProcessorTest test) {
    return Stream.concat(Stream.of(test.code()), Stream.of(test.kotlin())).toList();
  }

  private void checkJdks(ProcessorTest test) {
    refuseIf(
        setup.variants().stream()
            .anyMatch(variant -> variant.jdk().orElse(JdkHome.OLDEST) < JdkHome.OLDEST),
        "names a JDK before 17, on which Ringside cannot run. To compile for it, use releases.");
    refuseIf(
        Arguments.needsARound(method) && test.jdks().length > 0,
        "is a model test, whose live elements cannot leave another JDK's JVM. Remove jdks.");
  }

  private void checkAudit(ProcessorTest test) {
    refuseIf(
        setup.own(Audited.class).findAny().isPresent()
            && (test.outcome() == Outcome.CRASH
                || Arguments.needsARound(method)
                || compilesForItself(setup)),
        "cannot be audited: an audit needs a fixture that is compiled to its end. Remove @Audited.");
    setup
        .nearest(Audited.class)
        .filter(audited -> givesAnAuditWork(setup))
        .ifPresent(audited -> {
          List<Check> waived = List.of(audited.waiving());
          refuseIf(
              waived.containsAll(List.of(Check.values())),
              "waives every check of its audit. Waive fewer, or remove @Audited.");
          refuseIf(
              !Collections.disjoint(waived, List.of(audited.only())),
              "has a check both in only and in waiving. Remove it from one of them.");
        });
  }

  private void checkCompileAhead(ProcessorTest test) {
    if (test.compileAhead()) {
      refuseIf(
          test.cases().isEmpty() && setup.variants().size() == 1,
          "has compileAhead, but runs only once. Give it cases, or remove compileAhead.");
      refuseIf(
          compilesForItself(setup)
              || Arguments.needsARound(method)
              || (setup.nearest(Audited.class).isPresent() && givesAnAuditWork(setup)),
          "has compileAhead, but an audit, a model test or a test without a fixture compiles only"
              + " in its turn. Remove compileAhead.");
      refuseIf(
          setup.nearest(Timeout.class).isPresent(),
          "has compileAhead and a @Timeout, which would not measure a case's own compilation. Keep"
              + " one of them.");
    }
  }

  /** A default that stands on the very method which overrides it can reach no other test. */
  private void checkOverridden(ProcessorTest test) {
    refuseIf(
        method.isAnnotationPresent(Processors.class) && Setup.namesProcessors(test),
        "names processors in both @Processors and @ProcessorTest. Keep one of them.");
    CompileWith with = method.getAnnotation(CompileWith.class);
    refuseIf(
        with != null
            && ((with.compilers().length > 0 && test.compilers().length > 0)
                || (with.jdks().length > 0 && test.jdks().length > 0)
                || (with.releases().length > 0 && test.releases().length > 0)),
        "names compilers, JDKs or releases in both @CompileWith and @ProcessorTest. Keep one of them.");
  }

  private void checkOtherCompilers(ProcessorTest test) {
    if (!method.isAnnotationPresent(ProcessorTest.class)) {
      return; // A composed annotation may serve tests on other compilers too.
    }
    refuseOptionsForOtherCompilers(Stream.concat(Stream.of(test.options()), ownOptions()));
    for (CompilerKind compiler : compilersThatNeverRunIt()) {
      for (String code : inlineCodeOf(test)) {
        refuseIf(
            hasAMarkerFor(compiler, code) && !isCompiledByAnotherTest(code, compiler),
            "has a marker for " + notAmongItsCompilers(compiler) + "the marker.");
      }
    }
  }

  private void refuseOptionsForOtherCompilers(Stream<String> options) {
    options
        .flatMap(option -> CompilerOption.parse(option).onlyFor().stream())
        .forEach(compiler ->
            refuseIf(
                compilersThatNeverRunIt().contains(compiler),
                "has an option for "
                    + notAmongItsCompilers(compiler)
                    + "the option, or move it to the class's @CompileWith."));
  }

  /** An inherited method may run on other compilers in another subclass. */
  private List<CompilerKind> compilersThatNeverRunIt() {
    return Stream.of(CompilerKind.values())
        .filter(compiler -> method.getDeclaringClass() == setup.classes().get(0))
        .filter(compiler -> !setup.runsOn(compiler))
        .toList();
  }

  private boolean isCompiledByAnotherTest(String code, CompilerKind compiler) {
    return setup
        .ofOutermostClass()
        .allTests()
        .anyMatch(other ->
            other.runsOn(compiler) && inlineCodeOf(other.test().orElseThrow()).contains(code));
  }

  private static String notAmongItsCompilers(CompilerKind compiler) {
    return compiler
        + ", but never runs on it. Add "
        + compiler.name()
        + " to compilers, or remove ";
  }

  private Stream<String> ownOptions() {
    return Stream.ofNullable(method.getAnnotation(CompileWith.class))
        .flatMap(with -> Stream.of(with.options()));
  }

  private void refuseOwnSources() {
    CompileWith with = method.getAnnotation(CompileWith.class);
    refuseIf(with != null && with.sources().length > 0, SOURCES_WITHOUT_A_FIXTURE);
  }

  private boolean asksOnlyForACompiler() {
    return parameters.contains(TestCompiler.class)
        && !parameters.contains(Compilation.class)
        && !Arguments.needsARound(method);
  }

  private void refuseIf(boolean wrong, String problemAndFix) {
    if (wrong) {
      throw setup.misuse(problemAndFix);
    }
  }
}
