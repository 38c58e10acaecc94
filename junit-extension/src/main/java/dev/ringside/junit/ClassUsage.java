package dev.ringside.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;

/** Rejects a test class with a declaration that reaches no test, or a test that JUnit drops. */
final class ClassUsage {
  private ClassUsage() {}

  /** What a class inherits may be meant for other classes, so only its own annotations count. */
  static void check(Setup ofClass, Class<?> type) {
    ofClass.ownTests().forEach(ClassUsage::requireRunnable);
    if (type.getDeclaredAnnotation(Audited.class) != null
        && ofClass.allTests().noneMatch(Usage::givesAnAuditWork)) {
      throw ofClass.misuse(
          "has @Audited, but no @ProcessorTest whose fixture calls a processor and is compiled to"
              + " its end. Remove @Audited, or use Audit.of.");
    }
    Processors declared = type.getDeclaredAnnotation(Processors.class);
    if (declared != null
        && declared.providers().length > 0
        && !ofClass.runsOn(CompilerKind.KSP)
        && ofClass.allTests().noneMatch(test -> test.runsOn(CompilerKind.KSP))) {
      throw ofClass.misuse(
          "has providers, but no test that runs on KSP. Add KSP to compilers, or remove them.");
    }
    CompileWith with = type.getDeclaredAnnotation(CompileWith.class);
    if (with != null
        && with.sources().length > 0
        && ofClass.allTests().allMatch(Usage::compilesForItself)) {
      throw ofClass.misuse(Usage.SOURCES_WITHOUT_A_FIXTURE);
    }
  }

  private static void requireRunnable(Setup test) {
    Method method = test.method().orElseThrow();
    if (Usage.isSuspend(method) && method.getReturnType() != void.class) {
      // JUnit 6 runs it, and then the test is judged on its own.
      if (String.valueOf(Test.class.getPackage().getImplementationVersion()).startsWith("5.")) {
        throw test.misuse(Usage.SUSPEND);
      }
    } else if (Modifier.isPrivate(method.getModifiers())
        || Modifier.isStatic(method.getModifiers())
        || method.getReturnType() != void.class) {
      throw test.misuse(
          "is private, static or returns a value, so JUnit never runs it. Make it a void instance"
              + " method that is not private.");
    }
  }
}
