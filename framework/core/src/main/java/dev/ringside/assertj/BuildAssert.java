package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.build.Build;
import dev.ringside.internal.expect.BuildExpectation;
import org.jspecify.annotations.Nullable;

/** Assertions on one build in a series. */
@SuppressWarnings("exports") // No member names the expectation.
public class BuildAssert extends ExpectationAssert<BuildAssert, Build, BuildExpectation> {
  /** Public for AssertJ's proxies and for subclasses. Tests start at {@link RingsideAssertions}. */
  public BuildAssert(@Nullable Build actual) {
    super(actual, BuildAssert.class, actual == null ? null : new BuildExpectation(actual));
  }

  /**
   * Both builds succeed, and all output is that of a clean build, but for the arguments of
   * {@code @Generated} and what the test's comparison masks.
   */
  @CanIgnoreReturnValue
  public BuildAssert matchesACleanBuild() {
    return check(BuildExpectation::matchesACleanBuild);
  }

  /** Both builds fail, and this one has no error that a clean build lacks. */
  @CanIgnoreReturnValue
  public BuildAssert failsLikeACleanBuild() {
    return check(BuildExpectation::failsLikeACleanBuild);
  }

  /** The tool gave the compiler exactly the sources with these paths. */
  @CanIgnoreReturnValue
  public BuildAssert recompiledExactly(String... paths) {
    return check(it -> it.recompiledExactly(paths));
  }

  /** The tool gave the compiler no source. */
  @CanIgnoreReturnValue
  public BuildAssert recompiledNothing() {
    return check(BuildExpectation::recompiledNothing);
  }

  /** Processors were offered exactly these types as class files. */
  @CanIgnoreReturnValue
  public BuildAssert reprocessedExactly(String... types) {
    return check(it -> it.reprocessedExactly(types));
  }

  /** The tool did not fall back to a full build. */
  @CanIgnoreReturnValue
  public BuildAssert wasIncremental() {
    return check(BuildExpectation::wasIncremental);
  }
}
