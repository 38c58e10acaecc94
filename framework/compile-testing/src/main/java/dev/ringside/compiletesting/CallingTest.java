package dev.ringside.compiletesting;

import java.util.List;
import java.util.regex.Pattern;

/** The test that asks for a compilation, as far as the stack tells. */
record CallingTest(String name, boolean hasATimeLimit) {
  private static final Pattern FRAMEWORK =
      Pattern.compile("(org\\.junit|junit|org\\.testng|jdk\\.internal\\.reflect)\\..*");
  private static final Pattern TIME_LIMIT =
      Pattern.compile(
          "org\\.junit\\..*(FailOnTimeout|TimeoutInvocation|AssertTimeout|PreemptiveTimeout).*");

  /** It is the outermost method above the test framework. */
  static CallingTest find() {
    List<StackTraceElement> stack = List.of(new Throwable().getStackTrace());
    StackTraceElement test =
        stack.stream()
            .takeWhile(frame -> !FRAMEWORK.matcher(frame.getClassName()).matches())
            .filter(frame -> !frame.getClassName().startsWith("java."))
            .reduce((inner, outer) -> outer)
            .orElseThrow();
    return new CallingTest(
        test.getClassName()
            + "."
            + test.getMethodName().replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1"),
        stack.stream().anyMatch(frame -> TIME_LIMIT.matcher(frame.getClassName()).matches()));
  }
}
