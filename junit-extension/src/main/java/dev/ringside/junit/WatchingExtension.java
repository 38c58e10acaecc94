package dev.ringside.junit;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * Runs all of a test's code as a {@link RunningTest}, and explains its failures. It resolves no
 * parameter, so {@link Comparison} can bring it to tests whose arguments come from elsewhere.
 */
final class WatchingExtension
    implements BeforeEachCallback,
        AfterEachCallback,
        InvocationInterceptor,
        TestExecutionExceptionHandler,
        LifecycleMethodExecutionExceptionHandler {

  @Override
  public void beforeEach(ExtensionContext context) {
    RunningTest.begin(context).register();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    RunningTest.of(context)
        .ifPresent(test -> {
          test.end(context.getExecutionException().isEmpty());
          test.evidence.reportIfAllAreWanted();
        });
  }

  @Override
  public <T> T interceptTestClassConstructor(
      Invocation<T> invocation,
      ReflectiveInvocationContext<Constructor<T>> call,
      ExtensionContext context)
      throws Throwable {
    return runAlone(context, test -> runBesideTheBody(test, invocation));
  }

  @Override
  public void interceptBeforeAllMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runAlone(context, test -> runBesideTheBody(test, invocation));
  }

  @Override
  public void interceptAfterAllMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runAlone(context, test -> runBesideTheBody(test, invocation));
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    RunningTest.of(context).orElseThrow().run(invocation);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runBesideTheBody(RunningTest.of(context).orElseThrow(), invocation);
  }

  @Override
  public void interceptTestMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runBody(RunningTest.of(context).orElseThrow(), invocation);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runBody(RunningTest.of(context).orElseThrow(), invocation);
  }

  @Override
  public <T> T interceptTestFactoryMethod(
      Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    return runBody(RunningTest.of(context).orElseThrow(), invocation);
  }

  /** JUnit calls neither callbacks nor exception handlers for a dynamic test. */
  @Override
  public void interceptDynamicTest(
      Invocation<@Nullable Void> invocation,
      DynamicTestInvocationContext call,
      ExtensionContext context)
      throws Throwable {
    runAlone(
        context,
        test -> {
          Setup.upFrom(context)
              .flatMap(at -> RunningTest.of(at).stream())
              .findFirst()
              .ifPresent(factory -> test.evidence.startFrom(factory.evidence));
          try {
            return runBody(test, invocation);
          } catch (Throwable failure) {
            test.evidence.attachTo(failure);
            throw failure;
          } finally {
            test.evidence.reportIfAllAreWanted();
          }
        });
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable failure)
      throws Throwable {
    RunningTest.of(context).ifPresent(test -> test.evidence.attachTo(failure));
    throw failure;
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

  private static <T> T runBody(RunningTest test, Invocation<T> invocation) throws Throwable {
    T result = test.run(invocation);
    test.ownCompilations.verify();
    return result;
  }

  /** What is compiled here may never be seen by a test's body. */
  private static <T> T runBesideTheBody(RunningTest test, Invocation<T> invocation)
      throws Throwable {
    T result = test.run(invocation);
    test.ownCompilations.runFixtureChecks();
    return result;
  }

  private interface Step<T> {
    T runAs(RunningTest test) throws Throwable;
  }

  /** Runs code that lies outside any test's callbacks. */
  private static <T> T runAlone(ExtensionContext context, Step<T> step) throws Throwable {
    RunningTest test = RunningTest.begin(context);
    boolean passed = false;
    try {
      T result = step.runAs(test);
      passed = true;
      return result;
    } finally {
      test.end(passed);
    }
  }
}
