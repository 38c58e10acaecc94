package dev.ringside.internal.golden;

import dev.ringside.internal.scope.TestScope;
import dev.ringside.result.Compilation;
import java.security.CodeSource;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The test that asks for an update.
 *
 * @param name its class and method, as {@link #nameOf} gives them
 * @param invocation which run of a parameterized test or a matrix it is, where JUnit has told
 * @param methods its own name, and those of the helpers and lambdas through which it asks
 * @param callSite the lines through which it asks
 */
record UpdatingTest(
    String name, String invocation, Set<String> methods, List<String> callSite, int fixtureHash) {

  static UpdatingTest of(Compilation compilation) {
    List<StackWalker.StackFrame> frames = framesOfTheCaller();
    Set<String> methods = new HashSet<>();
    String name = "A test";
    for (StackWalker.StackFrame frame : frames) {
      name = nameOf(frame.getClassName(), frame.getMethodName());
      methods.add(name);
    }
    Optional<TestScope.Name> declared = TestScope.of(compilation).map(TestScope::name);
    name = declared.map(test -> nameOf(test.className(), test.method())).orElse(name);
    methods.add(name);
    return new UpdatingTest(
        name,
        declared.map(TestScope.Name::invocation).orElse(""),
        methods,
        frames.stream().map(Object::toString).toList(),
        compilation.sources().hashCode());
  }

  /** A lambda counts as the method that it is written in. */
  static String nameOf(String className, String method) {
    return className + "." + method.replaceFirst("^lambda\\$(.*?)(\\$\\w+)+$", "$1");
  }

  /**
   * Whether a later update comes from the same run of this test, and so replaces its output. If one
   * line is reached with two different inputs, as in a loop, they count as two tests.
   */
  boolean isRepeatedBy(UpdatingTest later) {
    boolean isLoop =
        invocation.isEmpty() && callSite.equals(later.callSite) && fixtureHash != later.fixtureHash;
    return name.equals(later.name) && invocation.equals(later.invocation) && !isLoop;
  }

  @Override
  public String toString() {
    return name;
  }

  /** The frames from the same jar or folder as the code that called Ringside, innermost first. */
  private static List<StackWalker.StackFrame> framesOfTheCaller() {
    List<StackWalker.StackFrame> outside =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(frames ->
                frames
                    .filter(frame -> frame.getDeclaringClass().getClassLoader() != null)
                    .filter(frame -> !originOf(frame).equals(originOf(UpdatingTest.class)))
                    .toList());
    return outside.stream().filter(f -> originOf(f).equals(originOf(outside.get(0)))).toList();
  }

  private static String originOf(StackWalker.StackFrame frame) {
    return originOf(frame.getDeclaringClass());
  }

  private static String originOf(Class<?> type) {
    CodeSource code = type.getProtectionDomain().getCodeSource();
    return code == null ? "" : String.valueOf(code.getLocation());
  }
}
