package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.request.Request;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Applies the {@link CompilerHook} methods around a test. */
record Hooks(Setup setup) {
  boolean exist() {
    return setup.classes().stream().anyMatch(type -> !of(type).isEmpty());
  }

  /**
   * The compiler as the hooks leave it.
   *
   * @param releaseIsSettled whether a matrix or a case has chosen the release
   */
  TestCompiler applyTo(TestCompiler declared, boolean releaseIsSettled, ExtensionContext context) {
    TestCompiler compiler = declared;
    for (int i = setup.classes().size() - 1; i >= 0; i--) {
      Class<?> type = setup.classes().get(i);
      for (Method hook : of(type)) {
        compiler = call(hook, type, compiler, releaseIsSettled, context);
      }
    }
    return compiler;
  }

  private TestCompiler call(
      Method hook,
      Class<?> type,
      TestCompiler given,
      boolean releaseIsSettled,
      ExtensionContext context) {
    String named = "has the hook " + hook.getName() + ", which ";
    if (hook.getReturnType() != TestCompiler.class
        || !List.of(hook.getParameterTypes()).equals(List.of(TestCompiler.class))) {
      throw setup.misuse(named + "must take a TestCompiler and return one.");
    }
    Object instance =
        Modifier.isStatic(hook.getModifiers())
            ? null
            : setup.instanceOf(type, hook.getName(), context);
    // The arrangement that makes the declared processors is this run's own, and cannot be removed.
    if (!(ReflectionSupport.invokeMethod(hook, instance, given) instanceof TestCompiler shaped)
        || !isMadeFrom(given, shaped)) {
      throw setup.misuse(
          named
              + "returns a compiler without the test's own compiler, JDK, options and processors."
              + " Return the one that it is given, with more.");
    }
    if (releaseIsSettled
        && !Variant.releaseIn(requestOf(given).get(Request.OPTIONS))
            .equals(Variant.releaseIn(requestOf(shaped).get(Request.OPTIONS)))) {
      throw setup.misuse(
          named
              + "sets a release, although the test or its case names releases. Keep one of them.");
    }
    return shaped;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isMadeFrom(TestCompiler given, TestCompiler shaped) {
    Object own = requestOf(given).get(Request.ARRANGEMENTS).get(0);
    return requestOf(shaped).get(Request.ARRANGEMENTS).stream().anyMatch(one -> one == own);
  }

  private static Request requestOf(TestCompiler compiler) {
    return compiler.pipelineFor(List.of(Source.at("Any.java", ""))).request();
  }

  private List<Method> of(Class<?> type) {
    List<Method> hooks =
        AnnotationSupport.findAnnotatedMethods(
            type, CompilerHook.class, HierarchyTraversalMode.TOP_DOWN);
    if (hooks.stream().map(Method::getDeclaringClass).distinct().count() < hooks.size()) {
      throw setup.misuse(
          "has several @CompilerHook methods in one class, where they have no order. Join them.");
    }
    return hooks;
  }
}
