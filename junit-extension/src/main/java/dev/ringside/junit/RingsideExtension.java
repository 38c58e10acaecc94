package dev.ringside.junit;

import static java.util.stream.Collectors.joining;

import dev.ringside.TestCompiler;
import dev.ringside.internal.switches.JunitConfiguration;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Expands a {@link ProcessorTest}, injects compilers into other tests, and refuses misuse. */
final class RingsideExtension
    implements TestTemplateInvocationContextProvider,
        ParameterResolver,
        BeforeEachCallback,
        AfterAllCallback {

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getTestMethod(), ProcessorTest.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    JunitConfiguration outer = JunitConfiguration.ofThisThread();
    new JunitConfiguration(context::getConfigurationParameter).enter();
    try {
      List<TestRun> runs = runsOf(new Setup(context));
      if (runs.get(0).test().compileAhead()) {
        CompilingAhead.register(context, runs);
      }
      return runs.stream().map(run -> run);
    } finally {
      outer.enter();
    }
  }

  private static List<TestRun> runsOf(Setup setup) {
    ProcessorTest test = setup.test().orElseThrow();
    Usage.checkProcessorTest(setup);
    List<Variant> variants = setup.variants();
    setup.requireARunnableVariant();
    variants.stream()
        .filter(variant -> setup.obstacleTo(variant).isEmpty())
        .forEach(Variant::startEarly);
    List<@Nullable TestCase> cases = new ArrayList<>();
    if (test.cases().isEmpty()) {
      cases.add(null);
    } else {
      cases.addAll(setup.blamingTheTest(() -> CasesFolder.named(test.cases()).cases()));
    }
    SecondBuilds.requireWorkFor(setup, cases);
    List<TestRun> runs = new ArrayList<>();
    for (TestCase testCase : cases) {
      variants.forEach(variant -> runs.add(new TestRun(setup, test, variant, testCase)));
    }
    if (runs.stream().allMatch(run -> run.obstacle().isPresent())) {
      throw setup.misuse(
          "would be skipped altogether. "
              + runs.stream()
                  .flatMap(run -> run.obstacle().stream())
                  .distinct()
                  .collect(joining(" ")));
    }
    return runs;
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    // Within a @ProcessorTest, its run answers instead.
    return !supportsTestTemplate(context) && Arguments.isOurs(parameter.getParameter());
  }

  @Override
  public Object resolveParameter(ParameterContext parameterContext, ExtensionContext context) {
    Setup setup = new Setup(context);
    Parameter parameter = parameterContext.getParameter();
    if (parameter.getType() != TestCompiler.class) {
      throw setup.misuse(
          "takes a "
              + parameter.getType().getSimpleName()
              + ", which only a @ProcessorTest method gets. Use that annotation, or take a TestCompiler.");
    }
    List<Variant> variants = setup.variants();
    if (variants.size() > 1) {
      throw setup.misuse(
          "has several compilers, JDKs or releases, but runs once. Make it a @ProcessorTest without"
              + " sources, or give it a @CompileWith that names one of each.");
    }
    setup.requireARunnableVariant();
    return setup
        .compiler(variants.get(0), null, context)
        .withListener(RunningTest.listener(context));
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (!supportsTestTemplate(context)) {
      Usage.checkPlainTest(new Setup(context));
    }
  }

  /** Checks the class after its tests, so that a misuse does not keep the others from running. */
  @Override
  public void afterAll(ExtensionContext context) {
    ClassUsage.check(new Setup(context), context.getRequiredTestClass());
  }
}
