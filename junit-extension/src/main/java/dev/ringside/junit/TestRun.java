package dev.ringside.junit;

import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.expect.SourceTree;
import dev.ringside.junit.Setup.Variant;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/** One invocation of a {@link ProcessorTest}: one fixture on one compiler for one release. */
record TestRun(Setup setup, ProcessorTest test, Variant variant, @Nullable TestCase testCase)
    implements TestTemplateInvocationContext,
        ExecutionCondition,
        ParameterResolver,
        InvocationInterceptor {

  @Override
  public String getDisplayName(int index) {
    if (testCase == null) {
      return variant.toString();
    }
    return testCase.name() + (setup.variants().size() > 1 ? " [" + variant + "]" : "");
  }

  @Override
  public List<Extension> getAdditionalExtensions() {
    return List.of(this);
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return variant.isSupported()
        ? ConditionEvaluationResult.enabled("The release is available")
        : ConditionEvaluationResult.disabled(
            "JDK " + Runtime.version().feature() + " lacks " + variant);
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
      return compiler(context).withListener(Evidence.listener(context));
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
    Method method = call.getExecutable();
    Evidence evidence = Evidence.of(context);
    if (Usage.compilesForItself(setup, test, method)) {
      invocation.proceed();
      if (evidence.isEmpty()) {
        throw setup.misuse(
            "compiled nothing. Use its TestCompiler, or give it code, sources or cases.");
      }
      return;
    }
    invocation.skip();
    List<Source> sources = named(this::sources);
    TestCompiler compiler = compiler(context);
    TestCompiler watched = compiler.withListener(evidence::saw);
    Verifier verifier =
        new Verifier(
            test, testCase == null ? test.expected() : testCase.expected(), setup.comparison());
    if (Arguments.needsARound(method)) {
      verifier.verify(
          watched.inspect(
              sources,
              model ->
                  invoke(
                      call,
                      p -> Arguments.needsARound(p) ? Arguments.from(model, p, setup) : null)));
    } else if (test.outcome() == Outcome.CRASH) {
      CrashException crash = verifier.verifyCrash(() -> named(() -> watched.compile(sources)));
      invoke(
          call,
          p -> ifOfType(p, p.getType() == CrashException.class ? crash : crash.partialResult()));
    } else {
      Audited audited = setup.nearest(Audited.class).orElse(null);
      // The audit's plain compilation must be the first, or it would miss what static state
      // changes.
      AuditReport audit =
          audited == null ? null : named(() -> audit(compiler, sources, audited).run());
      Compilation compilation =
          audit == null ? named(() -> watched.compile(sources)) : audit.baseline();
      evidence.saw(compilation, audit);
      verifier.verify(compilation);
      if (audit != null && audited != null) {
        verifier.verifyAudit(audit, audited);
      }
      invoke(call, p -> ifOfType(p, compilation));
    }
  }

  private TestCompiler compiler(ExtensionContext context) {
    return named(
        () -> setup.compiler(variant, testCase == null ? List.of() : testCase.options(), context));
  }

  private List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    List.of(test.code()).forEach(code -> sources.add(Source.of(code)));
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

  private Audit audit(TestCompiler compiler, List<Source> sources, Audited audited) {
    Audit audit = Audit.of(compiler, sources).waiving(audited.waiving());
    audit = audited.only().length == 0 ? audit : audit.only(audited.only()[0], audited.only());
    return audit.masking(
        setup.nearest(Comparison.class).map(Comparison::masking).orElse(new String[0]));
  }

  /** Runs a step whose IllegalArgumentException means that the test was declared wrongly. */
  private <T> T named(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw setup.misuse(e);
    }
  }

  private static void invoke(
      ReflectiveInvocationContext<Method> call, Function<Parameter, @Nullable Object> ours) {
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

  private static boolean isOfTheTest(ParameterContext parameter, ExtensionContext context) {
    return parameter.getDeclaringExecutable().equals(context.getRequiredTestMethod());
  }
}
