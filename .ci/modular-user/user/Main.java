package user;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;

/** Compiles with a processor, for which Ringside writes classes with ASM. */
public final class Main {
  public static void main(String[] arguments) {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(Stub.generating(1, Source.of("class Generated {}")))
            .compile(Source.of("class Input extends Generated {}"));
    if (!compilation.succeeded()) {
      throw new AssertionError(compilation.transcript());
    }
    Module ringside = TestCompiler.class.getModule();
    System.out.println("Compiled with Ringside in " + ringside);
  }
}
