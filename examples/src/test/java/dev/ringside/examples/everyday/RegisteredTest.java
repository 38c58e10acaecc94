package dev.ringside.examples.everyday;

import static dev.ringside.assertj.RingsideAssertions.assertThat;

import com.palantir.javapoet.JavaFile;
import dev.ringside.TestCompiler;
import dev.ringside.examples.builder.BuilderProcessor;
import dev.ringside.junit.CompilerHook;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.result.Compilation;

class RegisteredTest {
  @CompilerHook
  static TestCompiler asABuildFindsIt(TestCompiler compiler) {
    return compiler.withProcessorPath(TestCompiler.pathOf(BuilderProcessor.class, JavaFile.class));
  }

  @ProcessorTest(sources = "builder/point/input")
  void isRegistered(Compilation compilation) {
    assertThat(compilation).processor(BuilderProcessor.class).wasCalled();
  }
}
