package hello;

import dev.ringside.TestCompiler;
import dev.ringside.junit.CompilerHook;
import dev.ringside.junit.ProcessorTest;

/** Under Gradle, the service file and the class are in different folders. */
class RegisteredTest {
  @CompilerHook
  static TestCompiler asABuildFindsIt(TestCompiler compiler) {
    return compiler.withProcessorPath(TestCompiler.pathOf(HelloProcessor.class));
  }

  @ProcessorTest(classes = Greeted.class)
  void isRegistered() {}
}
