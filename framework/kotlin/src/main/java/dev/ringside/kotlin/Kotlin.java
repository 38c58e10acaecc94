package dev.ringside.kotlin;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.kotlin.internal.KaptEngine;
import dev.ringside.kotlin.internal.KotlinOptions;
import dev.ringside.kotlin.internal.KspEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * Compilers for fixtures that mix {@code .kt} and {@code .java} files.
 *
 * <pre>{@code
 * Compilation compilation = Kotlin.kapt()
 *     .withProcessors(BuilderProcessor::new)
 *     .compile(Source.at("demo/Point.kt", "package demo\n@Builder class Point(val x: Int)"));
 * }</pre>
 *
 * <p>Both run in a JVM of their own, since they change the JVM that they run in. For a debugger,
 * the system property {@code ringside.kotlin.inThisJvm=true} runs them in the test's JVM.
 *
 * <p>Options are javac's, of which {@code -Akey=value} reaches KSP's processors too. There are
 * three more: the two constants here, and {@code -Kotlinc=} before an argument for kotlinc.
 */
public final class Kotlin {
  /** The option with which kapt's stubs name types that are yet to be generated. */
  public static final String CORRECT_ERROR_TYPES = KotlinOptions.CORRECT_ERROR_TYPES;

  /** The option that stops after processing, so that nothing is compiled. */
  public static final String PROCESS_ONLY = KotlinOptions.PROCESS_ONLY;

  private Kotlin() {}

  /**
   * Makes stubs, runs Java's processors on them, and then compiles with kotlinc and javac.
   *
   * @throws IllegalStateException if Kotlin's compiler or kapt is missing or unsupported
   */
  public static TestCompiler kapt() {
    return TestCompiler.of(Pipeline.of(new KaptEngine()).started());
  }

  /** As {@link #kapt()}, in a JVM of another JDK, as {@link TestCompiler#javac(Path)} describes. */
  public static TestCompiler kapt(Path jdkHome) {
    return TestCompiler.of(Pipeline.ofKotlin(Engines.KAPT, jdkHome));
  }

  /**
   * Runs KSP2 with these providers and those on the processor path, and then compiles with kotlinc
   * and javac.
   *
   * @throws IllegalStateException if Kotlin's compiler or KSP is missing or unsupported
   */
  public static TestCompiler ksp(ProviderSupplier... providers) {
    return with(providers, Pipeline.of(new KspEngine()).started());
  }

  /** As {@link #ksp(ProviderSupplier...)}, in a JVM of another JDK. */
  public static TestCompiler ksp(Path jdkHome, ProviderSupplier... providers) {
    return with(providers, Pipeline.ofKotlin(Engines.KSP, jdkHome));
  }

  private static TestCompiler with(ProviderSupplier[] providers, Pipeline pipeline) {
    TestCompiler compiler = TestCompiler.of(pipeline);
    for (ProviderSupplier provider : List.of(providers)) {
      compiler =
          compiler.withProcessors(() ->
              new ProviderCarrier(
                  Objects.requireNonNull(provider.get(), "A provider's supplier returned null.")));
    }
    return compiler;
  }
}
