package dev.ringside.internal.checks;

import static java.util.Map.entry;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** What a test's class path has only for the sake of the test or of the processor. */
final class TestOnlyLibraries {
  /** Each library's name, by the start of its packages. */
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          entry("com.google.common.jimfs.", "Jimfs"),
          entry("com.google.common.truth.", "Truth"),
          entry("com.google.common.", "Guava"),
          entry("com.google.errorprone.annotations.", "Error Prone's annotations"),
          entry("com.google.j2objc.", "J2ObjC's annotations"),
          entry("org.checkerframework.", "the Checker Framework's annotations"),
          entry("org.jspecify.", "JSpecify"),
          entry("com.github.difflib.", "java-diff-utils"),
          entry("org.objectweb.asm.", "ASM"),
          entry("com.palantir.javapoet.", "JavaPoet"),
          entry("com.squareup.javapoet.", "JavaPoet"),
          entry("com.google.auto.common.", "Auto Common"),
          entry("com.google.testing.compile.", "compile-testing"),
          entry("org.eclipse.jdt.internal.", "ECJ"),
          entry("org.junit.", "JUnit"),
          entry("junit.framework.", "JUnit"),
          entry("org.opentest4j.", "JUnit"),
          entry("org.apiguardian.", "JUnit"),
          entry("org.testng.", "TestNG"),
          entry("org.assertj.", "AssertJ"),
          entry("org.hamcrest.", "Hamcrest"),
          entry("org.mockito.", "Mockito"),
          entry("net.bytebuddy.", "Byte Buddy"),
          entry("dev.ringside.source.", "Ringside"),
          entry("dev.ringside.result.", "Ringside"),
          entry("dev.ringside.TestCompiler", "Ringside"),
          entry("dev.ringside.junit.ProcessorTest", "Ringside"));

  private TestOnlyLibraries() {}

  static Optional<String> nameOf(String type) {
    return NAMES.keySet().stream()
        .filter(type::startsWith)
        .max(Comparator.comparingInt(String::length))
        .map(NAMES::get);
  }
}
