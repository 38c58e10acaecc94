package dev.ringside.junit;

import static java.util.stream.Collectors.joining;

import dev.ringside.TestCompiler;
import dev.ringside.internal.sourcetree.SourceTree;
import dev.ringside.internal.syntax.KotlinDeclarations;
import dev.ringside.result.Invocation;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.platform.commons.function.Try;
import org.opentest4j.TestAbortedException;

/** One invocation of a {@link ProcessorTest}: one fixture in one cell of its matrix. */
record TestRun(Setup setup, ProcessorTest test, Variant variant, @Nullable TestCase testCase)
    implements TestTemplateInvocationContext,
        ExecutionCondition,
        ParameterResolver,
        InvocationInterceptor,
        TestExecutionExceptionHandler,
        LifecycleMethodExecutionExceptionHandler {

  @Override
  public String getDisplayName(int index) {
    if (testCase == null) {
      return variant.toString();
    }
    return testCase.name() + (isInAMatrix() ? " [" + variant + "]" : "");
  }

  @Override
  public List<Extension> getAdditionalExtensions() {
    return List.of(this);
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return obstacle()
        .map(ConditionEvaluationResult::disabled)
        .orElseGet(() -> ConditionEvaluationResult.enabled("It can run here"));
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return context.getTestMethod().isPresent()
        && (Arguments.isOurs(parameter.getParameter())
            || (isOfTheTest(parameter, context)
                && Arguments.needsARound(parameter.getParameter())));
  }

  /** Null holds the place of what exists only once the compilation runs. */
  @Override
  public @Nullable Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    if (type == TestCompiler.class) {
      return compiler(context).withListener(RunningTest.listener(context));
    }
    if (!isOfTheTest(parameter, context)) {
      throw setup.misuse(
          "takes a "
              + type.getSimpleName()
              + " in "
              + parameter.getDeclaringExecutable().getName()
              + ", but only the test method gets one. Take it there.");
    }
    return null;
  }

  /**
   * Calls the method itself, since its arguments come into being only here. An invocation's own
   * interceptor is the innermost, so no other is passed over.
   */
  @Override
  public void interceptTestTemplateMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    if (Usage.compilesForItself(setup)) {
      invocation.proceed();
      return;
    }
    invocation.skip();
    if (!setup.blamingTheTest(this::fitsSomeCell)) {
      throw setup.misuse(
          "would never run this case. "
              + settings()
              + " The test runs on "
              + setup.variants().stream().map(cell -> "[" + cell + "]").collect(joining(", "))
              + ", by default with this JDK, "
              + Runtime.version().feature()
              + ", and its release. Add what the case needs to the test's compilers, jdks or releases.");
    }
    List<Source> sources = setup.blamingTheTest(this::sources);
    if (testCase != null) {
      setup
          .blamingTheTest(() -> settings().idleDeclarationIn(sources, testCase.options()))
          .ifPresent(problem -> {
            throw setup.misuse(problem);
          });
    }
    String goldenFolder =
        testCase == null ? test.expected() : setup.blamingTheTest(testCase::expected);
    List<CaseStep> steps = testCase == null ? List.of() : setup.blamingTheTest(testCase::steps);
    if (!steps.isEmpty()
        && setup.variants().stream()
            .allMatch(cell -> cell.compiler().compilesKotlin() || objectionTo(cell).isPresent())) {
      throw setup.misuse(
          "has a case with steps/, but no build tool is modelled with kapt or KSP. Run the case on JAVAC too, or remove its steps.");
    }
    RunningTest running = RunningTest.of(context).orElseThrow();
    Optional<CompilingAhead.Started> started =
        test.compileAhead()
            ? Optional.of(setup.blamingTheTest(() -> CompilingAhead.of(this, sources, context)))
            : Optional.empty();
    FixtureRun run =
        new FixtureRun(
            setup,
            running,
            call,
            started.map(CompilingAhead.Started::compiler).orElseGet(() -> compiler(context)),
            sources,
            started.map(CompilingAhead.Started::pending),
            steps,
            goldenFolder,
            settings().waived());
    // Another extension may have moved the test to a thread of its own since it was entered.
    running.run(() -> {
      run.run();
      return run;
    });
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    if (failure instanceof TestAbortedException || (testCase == null && !isInAMatrix())) {
      throw failure;
    }
    throw NamedFailure.of(
        (testCase == null ? "With " : "Case ") + getDisplayName(0) + inputOf(failure), failure);
  }

  @Override
  public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    handleTestExecutionException(context, failure);
  }

  @Override
  public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    handleTestExecutionException(context, failure);
  }

  /** Why this run is skipped, if it is. A case that cannot be read runs, and fails on its own. */
  Optional<String> obstacle() {
    return setup
        .obstacleTo(variant)
        .or(() ->
            Try.call(() -> fitsSomeCell() ? objectionTo(variant) : Optional.<String>empty())
                .toOptional()
                .flatMap(reason -> reason));
  }

  private Optional<String> objectionTo(Variant cell) {
    CaseSettings settings = settings();
    return settings.needs().isEmpty()
        ? Optional.empty()
        : settings.objectionTo(cell, setup.options(cell, testCase));
  }

  private boolean fitsSomeCell() {
    return setup.variants().stream()
        .flatMap(Variant::onSomeMachine)
        .anyMatch(cell -> objectionTo(cell).isEmpty());
  }

  private CaseSettings settings() {
    return testCase == null ? CaseSettings.NONE : testCase.settings();
  }

  private boolean isInAMatrix() {
    return setup.variants().size() > 1;
  }

  private String inputOf(Throwable failure) {
    if (testCase != null) {
      return ": " + testCase.pathOfInputNamedIn(String.valueOf(failure.getMessage()));
    }
    return Stream.of(test.sources())
        .flatMap(resource ->
            Try.call(() -> SourceTree.folderFor(resource).orElseThrow()).toOptional().stream())
        .map(Path::toString)
        .reduce((one, other) -> one + ", " + other)
        .map(paths -> ": " + paths)
        .orElse(":");
  }

  TestCompiler compiler(ExtensionContext context) {
    return setup.blamingTheTest(() -> setup.compiler(variant, testCase, context));
  }

  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    List.of(test.code()).forEach(code -> sources.add(Source.of(code)));
    for (String code : test.kotlin()) {
      sources.add(
          Source.at(
              KotlinDeclarations.of(code).impliedPath("Source" + (sources.size() + 1)), code));
    }
    List.of(test.classes()).forEach(type -> sources.add(Source.fromClass(type)));
    if (testCase != null) {
      sources.addAll(testCase.inputs());
    }
    for (String resource : setup.sources()) {
      List<Source> files = SourceTree.read(resource);
      if (files.isEmpty()) {
        throw new IllegalArgumentException("The folder " + resource + " is empty.");
      }
      sources.addAll(files);
    }
    return sources;
  }

  private static boolean isOfTheTest(ParameterContext parameter, ExtensionContext context) {
    return parameter.getDeclaringExecutable().equals(context.getRequiredTestMethod());
  }
}
